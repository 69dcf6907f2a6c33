package javafx.util;

import java.util.AbstractMap;
import java.util.Objects;

/** LeetCode supplies this class, and solutions use it as a key for their memo. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }

    /** The inherited hash gives the cells of a grid only a few hundred different values. */
    @Override
    public int hashCode() {
        return 8191 * Objects.hashCode(getKey()) + Objects.hashCode(getValue());
    }
}
