package aiprof.simulator.tune;

import aiprof.model.address.Assignment;
import aiprof.model.address.FieldPath;
import aiprof.model.address.TypedValues;
import aiprof.model.field.Field;
import aiprof.model.field.Unit;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One numeric field of one profile, and the bounds within which it may be tuned.
 *
 * @param node in the piece's own tree, whose gaps are filled
 */
public record Knob(Piece piece, Node node, Span span) {
    private static final int MOST = 32;
    private static final double USUAL_FACTOR = 4;
    private static final double WIDEST_FACTOR = 100;
    private static final double PERCENT = 100;
    private static final Pattern BOUNDS = Pattern.compile("\\s*([^.]*(?:\\.[^.]+)?)\\.\\.([^.]+(?:\\.[^.]+)?)");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+\\d.,\\s]+");

    /** Parses {@code FIELD=LOW..HIGH} arguments: one result per value in each distinct profile of a side. */
    public static List<Knob> parse(List<String> texts, List<Fighter> side) {
        Map<Object, Knob> knobs = new LinkedHashMap<>();
        texts.forEach(text -> parse(text, side).forEach(knob -> knobs.put(knob.identity(), knob)));
        if (knobs.size() > MOST) {
            throw new UsageException(
                    "--vary names " + knobs.size() + " values, and at most " + MOST + " can be tuned at once.");
        }
        return List.copyOf(knobs.values());
    }

    /** The FIELD of a {@code FIELD=LOW..HIGH}, whose bounds may be left out. */
    public static FieldPath fieldOf(String text) {
        return hasBounds(text) ? Assignment.parse(text).field() : FieldPath.parse(text);
    }

    /** Bounds from value / factor to value * factor, within the field's limits; empty if that leaves no range. */
    static Optional<Knob> around(Piece piece, Node node, double factor) {
        Field field = node.field();
        double value = valueOf(node);
        boolean whole = field.type().isWholeNumber();
        double least = whole ? Math.max(field.least(), (double) field.type().min()) : field.least();
        double most = whole ? Math.min(field.most(), (double) field.type().max()) : field.most();
        double limit =
                switch (field.unit()) {
                    case PERCENT -> Math.max(PERCENT, value);
                    case COSINE, SINE -> 1;
                    default -> Float.MAX_VALUE;
                };
        double far = value == 0 && field.unit() == Unit.PERCENT ? PERCENT * factor / USUAL_FACTOR : value * factor;
        double low = Math.max(Math.min(value / factor, far), Math.max(least, -limit));
        double high = Math.min(Math.max(value / factor, far), Math.min(most, limit));
        Span span = whole ? new Span(value, Math.ceil(low), Math.floor(high), true) : new Span(value, low, high, false);
        return span.low() < span.high() ? Optional.of(new Knob(piece, node, span)) : Optional.empty();
    }

    static Optional<Knob> usual(Piece piece, Node node) {
        return around(piece, node, USUAL_FACTOR);
    }

    Knob widened() {
        return around(piece, node, WIDEST_FACTOR).orElse(this);
    }

    static boolean isQuantity(Node node) {
        Field field = node.field();
        return (field.type().isWholeNumber() || field.type().floats() == 1)
                && node.value() instanceof Number number
                && Double.isFinite(number.doubleValue())
                && field.refersTo().isEmpty()
                && !field.tag().endsWith("Id");
    }

    /** Converts a value to the type that the field's node stores. */
    public Object stored(double value) {
        return span.whole() ? (Object) Math.round(value) : (Object) (float) value;
    }

    /** The same field as its file has it; empty where a default supplies the value. */
    public Optional<Node> written() {
        return piece.source().flatMap(listed -> in(listed.instance().node())).filter(Node::isPresent);
    }

    /** The same field in another copy of the profile. */
    Optional<Node> in(Node root) {
        return counterpart(node, root);
    }

    /** Whether a profile was read from the same place in the same file, or is the same default. */
    boolean belongsTo(Piece other) {
        return homeOf(piece).equals(homeOf(other));
    }

    Object identity() {
        return List.of(
                homeOf(piece),
                Stream.iterate(node, Objects::nonNull, Node::parent)
                        .map(Node::index)
                        .toList());
    }

    private static Object homeOf(Piece piece) {
        if (piece.source().isEmpty()) {
            return List.of(piece.kind(), piece.name());
        }
        Entry entry = piece.source().get().entry();
        Path location = entry.input().location();
        return List.of(
                location == null
                        ? entry.input().path()
                        : location.toAbsolutePath().normalize(),
                entry.name(),
                entry.resource().instances().indexOf(piece.source().get().instance()));
    }

    private static Optional<Node> counterpart(Node node, Node root) {
        Node parent = node.parent();
        return parent == null
                ? Optional.of(root)
                : counterpart(parent, root)
                        .filter(other -> node.index() < other.children().size())
                        .map(other -> other.children().get(node.index()))
                        .filter(other -> other.field().equals(node.field()));
    }

    private static boolean hasBounds(String text) {
        return text.lastIndexOf('=') > text.indexOf(']') || text.contains("..");
    }

    /** In a mixed group, some may lack the field. It is a mistake only if all do. */
    private static List<Knob> parse(String text, List<Fighter> side) {
        if (hasBounds(text) && !text.contains("=")) {
            throw malformed(text);
        }
        FieldPath field = fieldOf(text);
        List<Knob> knobs = new ArrayList<>();
        List<UsageException> refusals = new ArrayList<>();
        for (Fighter member : side) {
            try {
                for (Node node : field.resolve(member.roots(), member.skillIndex())) {
                    knobs.add(of(
                            List.copyOf(member.pieces().values())
                                    .get(member.roots().indexOf(node.root())),
                            node,
                            text));
                }
            } catch (UsageException refusal) {
                refusals.add(refusal);
            }
        }
        if (refusals.size() == side.size()) {
            throw refusals.get(0);
        }
        return knobs;
    }

    private static Knob of(Piece piece, Node node, String text) {
        if (!isQuantity(node)) {
            throw new UsageException(
                    node.path() + " is not a quantity, so it cannot be tuned. Try its values with aiprof duel --set.");
        }
        if (!hasBounds(text)) {
            return usual(piece, node)
                    .orElseThrow(() -> new UsageException(node.path() + " is " + node.text()
                            + ", which suggests no bounds. Write --vary " + text + "=LOW..HIGH."));
        }
        Matcher bounds = BOUNDS.matcher(Assignment.parse(text).value());
        if (!bounds.matches() || bounds.group(1).isBlank() || bounds.group(2).isBlank()) {
            throw malformed(text);
        }
        String sharedUnit = PLAIN_NUMBER.matcher(bounds.group(1)).matches()
                ? bounds.group(2).replaceFirst("^.*\\d", "")
                : "";
        double first =
                valueOf(node.withValue(TypedValues.parse(node, bounds.group(1).strip() + sharedUnit.strip())));
        double second =
                valueOf(node.withValue(TypedValues.parse(node, bounds.group(2).strip())));
        if (first == second || !Double.isFinite(first - second)) {
            throw new UsageException("--vary " + Words.quote(text) + " needs two different, finite bounds.");
        }
        return new Knob(
                piece,
                node,
                new Span(
                        valueOf(node),
                        Math.min(first, second),
                        Math.max(first, second),
                        node.field().type().isWholeNumber()));
    }

    /** A float as it is written, without the digits that widening it would add. */
    private static double valueOf(Node node) {
        return node.value() instanceof Float number && !Float.isFinite(number)
                ? number
                : Double.parseDouble(node.text());
    }

    private static UsageException malformed(String text) {
        return new UsageException("--vary " + Words.quote(text)
                + " is not FIELD=LOW..HIGH. Write it like Health=40..400 or DazedMinFrames=0.5s..2s.");
    }
}
