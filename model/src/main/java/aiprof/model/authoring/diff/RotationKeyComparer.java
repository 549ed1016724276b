package aiprof.model.authoring.diff;

import aiprof.model.field.SourceElement;
import aiprof.model.format.xml.XmlDocument;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Compares an animation's rotation keys, which are all that its checked tree leaves out. */
public final class RotationKeyComparer {
    public static final String SECTION = "Rotations";

    private static final double STORED_KEY_STEP = 0.02;
    private static final double FULL_TURN = 360;

    private RotationKeyComparer() {}

    /** Whether they are known to differ. OniSplit computes the keys of an import, and converts quaternions. */
    public static boolean differ(XmlDocument before, XmlDocument after) {
        boolean compiled = before.file().hasText() != after.file().hasText();
        return !areSame(before, after) && !(compiled && !kindsOf(before).equals(kindsOf(after)));
    }

    public static boolean areSame(XmlDocument before, XmlDocument after) {
        double tolerance = before.file().hasText() == after.file().hasText() ? 0 : STORED_KEY_STEP;
        List<SourceElement> old = keys(before).toList();
        List<SourceElement> now = keys(after).toList();
        return old.size() == now.size()
                && IntStream.range(0, old.size()).allMatch(i -> same(old.get(i), now.get(i), tolerance));
    }

    private static List<String> kindsOf(XmlDocument document) {
        return keys(document).map(SourceElement::name).distinct().toList();
    }

    private static Stream<SourceElement> keys(XmlDocument document) {
        return children(children(document.roots().stream()))
                .filter(section -> section.name().equals(SECTION))
                .flatMap(section -> children(section.children().stream()));
    }

    private static Stream<SourceElement> children(Stream<SourceElement> elements) {
        return elements.flatMap(element -> element.children().stream());
    }

    /** A binary file rounds Euler angles, and keeps them within half a turn. */
    private static boolean same(SourceElement old, SourceElement now, double tolerance) {
        String[] first = old.text().strip().split("\\s+");
        String[] second = now.text().strip().split("\\s+");
        boolean rounded = tolerance > 0 && old.name().equals("EKey");
        return first.length == second.length
                && IntStream.range(0, first.length).allMatch(i -> {
                    double apart = NumberUtils.toFloat(first[i], Float.NaN) - NumberUtils.toFloat(second[i], Float.NaN);
                    return first[i].equals(second[i])
                            || ((rounded && i > 0)
                                    ? Math.abs(Math.IEEEremainder(apart, FULL_TURN)) <= tolerance
                                    : apart == 0);
                });
    }
}
