package aiprof.model.format.binary;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.SourceElement;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** State for decoding one resource: creates elements, follows links and enforces size limits. */
final class BinaryDecodingContext {
    /** Far above any real resource. Counts that overlap could otherwise make a small file fill the memory. */
    private static final int MOST_ELEMENTS = 250_000;

    private static final int MOST_PARTS = 1000;

    private final OniContainerHeader container;
    private final int root;
    private final String rootName;
    private final ElementPosition position;
    private final List<Integer> parts = new ArrayList<>();
    private final Map<Integer, Set<Integer>> links = new HashMap<>();
    private int current;
    private int elements;
    private long bytes;

    BinaryDecodingContext(SourceFile file, OniContainerHeader container, int root, String rootName) {
        this.container = container;
        this.root = root;
        this.rootName = rootName;
        this.position = new ElementPosition.Derived(SourceRange.startOf(file));
        this.current = root;
        parts.add(root);
    }

    /** The resource and the unnamed instances that it has linked to so far, in that order. */
    List<Integer> parts() {
        return Collections.unmodifiableList(parts);
    }

    /** Starts decoding an instance. Links read afterwards belong to it. */
    ByteBlock enter(int index) {
        current = index;
        ByteBlock body = container.body(index);
        bytes += body.length();
        if (bytes > FileRegion.MOST_BYTES) {
            throw BinaryFormatException.damaged(
                    "its parts come to more than the limit of " + (FileRegion.MOST_BYTES >> 20) + " MB");
        }
        return body;
    }

    /** Formats a link as in XML: empty, a name, or {@code #index} for an unnamed instance. */
    String link(Field field, int value) {
        if (value == 0) {
            return "";
        }
        int target = value >>> Byte.SIZE;
        if (target >= container.count()) {
            throw BinaryFormatException.damaged(
                    field + " links to instance " + target + ", but there are only " + container.count());
        }
        if (target == root) {
            return rootName;
        }
        if (container.isNamed(target)) {
            return container.name(target);
        }
        if (!container.hasBody(target) || !container.tag(target).equals(field.refersTo())) {
            throw BinaryFormatException.damaged(
                    field + " links to instance " + target + ", which is no " + field.refersTo());
        }
        addPart(field, target);
        return "#" + target;
    }

    SourceElement value(String tag, String text) {
        return element(tag, List.of(), text.isBlank() ? "" : text, List.of());
    }

    SourceElement group(String tag, List<SourceElement> children) {
        return element(tag, List.of(), "", children);
    }

    SourceElement element(
            String tag, List<SourceElement.Attribute> attributes, String text, List<SourceElement> children) {
        if (++elements > MOST_ELEMENTS) {
            throw BinaryFormatException.damaged("it holds more than the limit of " + MOST_ELEMENTS + " values");
        }
        return new SourceElement(tag, attributes, text, children, position);
    }

    SourceElement.Attribute attribute(String name, Object value) {
        return new SourceElement.Attribute(name, value.toString(), position.tag(), position.tag());
    }

    private void addPart(Field field, int target) {
        if (!links.computeIfAbsent(current, unused -> new HashSet<>()).add(target)) {
            return;
        }
        if (!parts.contains(target)) {
            parts.add(target);
        } else if (reaches(target, current, new HashSet<>())) {
            throw BinaryFormatException.damaged(field + " links round in a cycle, back to instance " + target);
        }
        if (parts.size() > MOST_PARTS) {
            throw BinaryFormatException.damaged("it has more than the limit of " + MOST_PARTS + " parts");
        }
    }

    private boolean reaches(int from, int to, Set<Integer> seen) {
        if (from == to) {
            return true;
        }
        for (int next : links.getOrDefault(from, Set.of())) {
            if (seen.add(next) && reaches(next, to, seen)) {
                return true;
            }
        }
        return false;
    }
}
