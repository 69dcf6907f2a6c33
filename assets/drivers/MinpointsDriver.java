import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * Calls the method of Solution that its argument names, on the grid on stdin. It has no lambdas
 * and no streams, because they slow the start of every run.
 */
final class MinpointsDriver {
    private static final int CANNOT_CALL = 97;

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        int[][] grid = readGrid();
        // The solution's own prints go to stderr, so that stdout holds only the answer.
        PrintStream answer = System.out;
        System.setOut(System.err);

        Class<?> solution = Class.forName("Solution");
        Method method = null;
        Object[] arguments = null;
        // A helper may share the name, but then it takes more parameters.
        for (Method candidate : solution.getDeclaredMethods()) {
            if (candidate.getName().equals(args[0])) {
                Object[] fitting = argumentsFor(candidate.getParameterTypes(), grid);
                if (fitting != null && (method == null || fitting.length < arguments.length)) {
                    method = candidate;
                    arguments = fitting;
                }
            }
        }
        if (method == null) {
            System.exit(CANNOT_CALL);
        }

        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        try {
            answer.println(method.invoke(constructor.newInstance(), arguments));
        } catch (InvocationTargetException thrown) {
            printWithoutOurFrames(thrown.getCause());
            System.exit(1);
        }
        System.exit(0);
    }

    private static int[][] readGrid() throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(System.in));
        StreamTokenizer in = new StreamTokenizer(text);
        int[][] grid = new int[next(in)][next(in)];
        for (int[] row : grid) {
            for (int col = 0; col < row.length; col++) {
                row[col] = next(in);
            }
        }
        return grid;
    }

    private static int next(StreamTokenizer in) throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    /** Null unless the parameters are a grid, alone or before or after the two sizes. */
    private static Object[] argumentsFor(Class<?>[] types, int[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        if (types.length == 1 && isGrid(types[0])) {
            return new Object[] {as(types[0], grid)};
        }
        if (types.length == 3 && types[1] == int.class) {
            if (isGrid(types[0]) && types[2] == int.class) {
                return new Object[] {as(types[0], grid), rows, cols};
            }
            if (types[0] == int.class && isGrid(types[2])) {
                return new Object[] {rows, cols, as(types[2], grid)};
            }
        }
        return null;
    }

    private static boolean isGrid(Class<?> type) {
        return type == int[][].class || type.isAssignableFrom(ArrayList.class);
    }

    private static Object as(Class<?> type, int[][] grid) {
        if (type == int[][].class) {
            return grid;
        }
        ArrayList<ArrayList<Integer>> lists = new ArrayList<>();
        for (int[] row : grid) {
            ArrayList<Integer> list = new ArrayList<>();
            for (int value : row) {
                list.add(value);
            }
            lists.add(list);
        }
        return lists;
    }

    private static void printWithoutOurFrames(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int theirs = 0;
        while (theirs < frames.length && !frames[theirs].getClassName().contains(".reflect.")) {
            theirs++;
        }
        error.setStackTrace(Arrays.copyOf(frames, theirs));
        System.err.println();
        error.printStackTrace();
    }
}
