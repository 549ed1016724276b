package aiprof.model.format.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/**
 * An XPath that only steps from the root down to children, such as {@code /Oni/Objects/MELE[OSD/MeleeId=10]/OSD/Name}.
 * Nearly every path that aiprof writes has this form. It is followed directly, because the JDK's engine reads the whole
 * document again for each expression.
 */
record ChildOnlyXPath(List<Step> steps) {
    private static final String TAG = "[A-Za-z_]\\w*+";
    private static final Pattern STEP =
            Pattern.compile("/(?<tag>" + TAG + ")(?:\\[(?:(?<position>[1-9]\\d{0,8})|(?<key>" + TAG + "(?:/" + TAG
                    + ")*+)=(?:'(?<text>[^']*+)'|(?<number>-?\\d{1,15})))])?");

    /**
     * One step down.
     *
     * @param position counts from 1; 0 takes every position
     * @param key the path from the child to an element that must have the value; empty for no such condition
     * @param value a {@code String} to compare as text, or a {@code Double} to compare as a number
     */
    private record Step(String tag, int position, List<String> key, Object value) {
        static Step of(Matcher step) {
            String position = step.group("position");
            String key = step.group("key");
            String number = step.group("number");
            return new Step(
                    step.group("tag"),
                    position == null ? 0 : Integer.parseInt(position),
                    key == null ? List.of() : List.of(key.split("/")),
                    number != null ? (Object) (double) Long.parseLong(number) : key == null ? "" : step.group("text"));
        }

        List<Element> from(Node parent, PatchElementIndex index) {
            if (!key.isEmpty()) {
                return index.find(parent, tag, key, value);
            }
            List<Element> children = PatchElementIndex.children(parent, tag);
            if (position == 0) {
                return children;
            }
            return position <= children.size() ? List.of(children.get(position - 1)) : List.of();
        }
    }

    /** Empty for an expression of any other form. */
    static Optional<ChildOnlyXPath> parse(String expression) {
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(expression);
        while (step.lookingAt()) {
            steps.add(Step.of(step));
            step.region(step.end(), expression.length());
        }
        return steps.isEmpty() || step.regionStart() < expression.length()
                ? Optional.empty()
                : Optional.of(new ChildOnlyXPath(steps));
    }

    List<Element> select(Node document, PatchElementIndex index) {
        List<Element> reached = steps.get(0).from(document, index);
        for (Step step : steps.subList(1, steps.size())) {
            List<Element> below = new ArrayList<>();
            reached.forEach(parent -> below.addAll(step.from(parent, index)));
            reached = below;
        }
        return reached;
    }
}
