package aiprof.model.authoring.diff;

import aiprof.model.field.FieldNode;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key that is equal for nodes with equal content. It compares values, since writing them all as text is slow. */
final class NodeContent {
    private final FieldNode node;
    private final @Nullable FieldNode ignored;
    private final int hash;

    /** {@code ignored} is a value below the node that does not count. */
    NodeContent(FieldNode node, @Nullable FieldNode ignored) {
        this.node = node;
        this.ignored = ignored;
        hash = hashOf(node);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeContent content && hash == content.hash && matches(node, content.node, content);
    }

    private int hashOf(FieldNode part) {
        Object value = valueOf(part);
        int sum = 31 * part.field().tag().hashCode()
                + (value instanceof float[] numbers ? Arrays.hashCode(numbers) : value.hashCode());
        for (int i = 0; i < part.children().size(); i++) {
            sum = 31 * sum + hashOf(part.children().get(i));
        }
        return sum;
    }

    private boolean matches(FieldNode part, FieldNode counterpart, NodeContent other) {
        boolean equal = part.field().tag().equals(counterpart.field().tag())
                && part.children().size() == counterpart.children().size()
                && Objects.deepEquals(valueOf(part), other.valueOf(counterpart));
        for (int i = 0; equal && i < part.children().size(); i++) {
            equal = matches(part.children().get(i), counterpart.children().get(i), other);
        }
        return equal;
    }

    private Object valueOf(FieldNode part) {
        return part.equals(ignored) ? "" : Objects.requireNonNullElse(part.value(), "");
    }
}
