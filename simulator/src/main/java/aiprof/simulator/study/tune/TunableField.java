package aiprof.simulator.study.tune;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.ParticleNumber;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.FieldPath;
import aiprof.model.workspace.names.UserValueParser;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One numeric field of one profile, and the bounds within which it may be tuned.
 *
 * @param node in the piece's own tree, whose gaps are filled
 */
public record TunableField(FighterProfile piece, FieldNode node, TuningBounds span) {
    private static final int MOST = 32;
    private static final MathContext RANGE_DIGITS = new MathContext(3);
    private static final double USUAL_FACTOR = 4;
    private static final double PERCENT = 100;
    private static final Pattern BOUNDS = Pattern.compile("\\s*([^.]*(?:\\.[^.]+)?)\\.\\.([^.]+(?:\\.[^.]+)?)");
    private static final Pattern PLAIN_NUMBER = Pattern.compile("[-+\\d.,\\s]+");

    /** Parses {@code FIELD=LOW..HIGH} arguments: one result per value in each distinct profile of a side. */
    public static List<TunableField> parse(List<String> texts, List<Fighter> side) {
        Map<Object, TunableField> fields = new LinkedHashMap<>();
        texts.forEach(
                text -> parse(text, side).forEach(tunableField -> fields.put(tunableField.identity(), tunableField)));
        if (fields.size() > MOST) {
            throw new UsageException(
                    "--vary names " + fields.size() + " values, and at most " + MOST + " can be tuned at once.");
        }
        return List.copyOf(fields.values());
    }

    /** The FIELD of a {@code FIELD=LOW..HIGH}, whose bounds may be left out. */
    public static FieldPath fieldOf(String text) {
        return hasBounds(text) ? FieldAssignment.parse(text).field() : FieldPath.parse(text);
    }

    /** Bounds from value / factor to value * factor, within the field's limits; empty if that leaves no range. */
    static Optional<TunableField> around(FighterProfile profile, FieldNode node, double factor) {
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
        double far =
                value == 0 && field.unit() == MeasureUnit.PERCENT ? PERCENT * factor / USUAL_FACTOR : value * factor;
        double low = Math.max(Math.min(value / factor, far), Math.max(least, -limit));
        double high = Math.min(Math.max(value / factor, far), Math.min(most, limit));
        TuningBounds tuningBounds = whole
                ? new TuningBounds(value, Math.ceil(low), Math.floor(high), true)
                : new TuningBounds(value, low, high, false);
        return tuningBounds.low() < tuningBounds.high()
                ? Optional.of(new TunableField(profile, node, tuningBounds))
                : Optional.empty();
    }

    /** From a quarter of the value to four times it; empty for 0. */
    static Optional<TunableField> usual(FighterProfile profile, FieldNode node) {
        return valueOf(node) == 0 ? Optional.empty() : around(profile, node, USUAL_FACTOR);
    }

    /** From a quarter of the value to four times it, and on to the built-in default's value if that lies further out. */
    static Optional<TunableField> farApart(FighterProfile profile, FieldNode node) {
        double value = valueOf(node);
        TuningBounds near = around(profile, node, USUAL_FACTOR)
                .map(TunableField::span)
                .orElse(new TuningBounds(
                        value, value, value, node.field().type().isWholeNumber()));
        double ordinary = Optional.of(profile.kind())
                .filter(DefaultProfiles.KINDS::contains)
                .flatMap(
                        kind -> counterpart(node, DefaultProfiles.instance(kind).node()))
                .filter(TunableField::isQuantity)
                .map(TunableField::valueOf)
                .orElse(value);
        TuningBounds far =
                new TuningBounds(value, Math.min(near.low(), ordinary), Math.max(near.high(), ordinary), near.whole());
        return far.width() > 0 ? Optional.of(new TunableField(profile, node, far)) : Optional.empty();
    }

    /** The value of a field in the first member that has it, if it is a quantity. */
    public static Optional<Double> quantityIn(List<Fighter> side, FieldPath field) {
        return side.stream()
                .flatMap(member -> meantBy(field, member).stream())
                .findFirst()
                .filter(TunableField::isQuantity)
                .map(TunableField::valueOf);
    }

    /** Its {@link #pathIn}. In a mixed group, the name of a member that has it follows. */
    public String nameIn(List<Fighter> side) {
        return side.stream().allMatch(member -> member.allProfiles().stream().anyMatch(this::belongsTo))
                ? pathIn(side)
                : pathIn(side) + " of " + holderIn(side).name();
    }

    /** The shortest FIELD that means this value, but no bare word such as Single. */
    public String pathIn(List<Fighter> side) {
        Fighter holder = holderIn(side);
        String path = (piece.kind() == ProfileKind.PAR3
                        ? node.resource()
                        : piece.kind().name()) + "/" + node.path();
        return IntStream.iterate(path.length(), end -> end >= 0, end -> path.lastIndexOf('/', end - 1))
                .skip(1)
                .mapToObj(slash -> path.substring(slash + 1))
                .filter(tail -> tail.equals(node.path()) || !tail.matches("[A-Z][a-z]*"))
                .filter(tail ->
                        isPath(tail) && meantBy(FieldPath.parse(tail), holder).equals(List.of(node)))
                .findFirst()
                .orElse(path);
    }

    /** The candidate that changes this field alone. */
    public TuningCandidate changedTo(double value) {
        return TuningCandidate.of(List.of(this), List.of(value));
    }

    private Fighter holderIn(List<Fighter> side) {
        return side.stream()
                .filter(member -> member.holding(node).isPresent())
                .findFirst()
                .orElseThrow();
    }

    /** A slash inside an item's name is no place to cut a path. */
    private static boolean isPath(String tail) {
        return tail.matches("\\w+(\\[[^]]*])?(/\\w+(\\[[^]]*])?)*");
    }

    private static List<FieldNode> meantBy(FieldPath field, Fighter member) {
        try {
            return member.resolve(field);
        } catch (UsageException missingOrAmbiguous) {
            return List.of();
        }
    }

    static boolean isQuantity(FieldNode node) {
        Field field = node.field();
        return (node.value() instanceof ParticleNumber amount && Double.isFinite(amount.middle()))
                || ((field.type().isWholeNumber() || field.type().floats() == 1)
                        && node.value() instanceof Number number
                        && Double.isFinite(number.doubleValue())
                        && field.refersTo().isEmpty()
                        && !field.tag().endsWith("Id"));
    }

    /** Converts a value to the type that the field's node stores. */
    public Object stored(double value) {
        if (node.value() instanceof ParticleNumber amount) {
            // A random range keeps its proportions around the new mean.
            double middle = valueOf(node);
            return amount instanceof ParticleNumber.Constant || middle == 0
                    ? amount.mapped(end -> (float) (end - (float) middle + value))
                    : amount.mapped(end -> value == middle
                            ? end
                            : BigDecimal.valueOf(end * value / middle)
                                    .round(RANGE_DIGITS)
                                    .floatValue());
        }
        return span.whole() ? (Object) Math.round(value) : (Object) (float) value;
    }

    /** The same field as its file has it; empty where a default supplies the value. */
    public Optional<FieldNode> written() {
        return piece.source()
                .flatMap(catalogEntry -> in(catalogEntry.instance().node()))
                .filter(FieldNode::isPresent);
    }

    /** The same field in another copy of the profile. */
    Optional<FieldNode> in(FieldNode root) {
        return counterpart(node, root);
    }

    /** Whether a profile was read from the same place in the same file, or is the same default. */
    boolean belongsTo(FighterProfile other) {
        return homeOf(piece).equals(homeOf(other));
    }

    Object identity() {
        return List.of(
                homeOf(piece),
                Stream.iterate(node, Objects::nonNull, FieldNode::parent)
                        .map(FieldNode::index)
                        .toList());
    }

    private static Object homeOf(FighterProfile profile) {
        if (profile.source().isEmpty()) {
            return List.of(profile.kind(), profile.name());
        }
        WorkspaceEntry entry = profile.source().get().entry();
        Path location = entry.input().location();
        return List.of(
                location == null
                        ? entry.input().path()
                        : location.toAbsolutePath().normalize(),
                entry.name(),
                entry.resource().instances().indexOf(profile.source().get().instance()));
    }

    private static Optional<FieldNode> counterpart(FieldNode node, FieldNode root) {
        FieldNode parent = node.parent();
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
    private static List<TunableField> parse(String text, List<Fighter> side) {
        if (hasBounds(text) && !text.contains("=")) {
            throw malformed(text);
        }
        FieldPath field = fieldOf(text);
        List<TunableField> fields = new ArrayList<>();
        List<UsageException> refusals = new ArrayList<>();
        for (Fighter member : side) {
            try {
                for (FieldNode node : member.resolve(field)) {
                    fields.add(of(member.holding(node).orElseThrow(), node, text));
                }
            } catch (UsageException refusal) {
                refusals.add(refusal);
            }
        }
        if (refusals.size() == side.size()) {
            throw refusals.get(0);
        }
        return fields;
    }

    private static TunableField of(FighterProfile profile, FieldNode node, String text) {
        if (!isQuantity(node)) {
            throw new UsageException(
                    node.path() + " is not a quantity, so it cannot be tuned. Try its values with aiprof duel --set.");
        }
        if (!hasBounds(text)) {
            return usual(profile, node)
                    .orElseThrow(() -> new UsageException(node.path() + " is " + node.text()
                            + ", which suggests no bounds. Write --vary " + text + "=LOW..HIGH."));
        }
        Matcher bounds = BOUNDS.matcher(FieldAssignment.parse(text).value());
        if (!bounds.matches() || bounds.group(1).isBlank() || bounds.group(2).isBlank()) {
            throw malformed(text);
        }
        String sharedUnit = PLAIN_NUMBER.matcher(bounds.group(1)).matches()
                ? bounds.group(2).replaceFirst("^.*\\d", "")
                : "";
        double first = valueOf(
                node.withValue(UserValueParser.parse(node, bounds.group(1).strip() + sharedUnit.strip())));
        double second = valueOf(
                node.withValue(UserValueParser.parse(node, bounds.group(2).strip())));
        if (first == second || !Double.isFinite(first - second)) {
            throw new UsageException("--vary " + EnglishWords.quote(text) + " needs two different, finite bounds.");
        }
        return new TunableField(
                profile,
                node,
                new TuningBounds(
                        valueOf(node),
                        Math.min(first, second),
                        Math.max(first, second),
                        node.field().type().isWholeNumber()));
    }

    /** A float as it is written, without the digits that widening it would add. */
    private static double valueOf(FieldNode node) {
        if (node.value() instanceof ParticleNumber amount) {
            return Double.parseDouble(NumberText.exact((float) amount.middle()));
        }
        return node.value() instanceof Float number && !Float.isFinite(number)
                ? number
                : Double.parseDouble(node.text());
    }

    private static UsageException malformed(String text) {
        return new UsageException("--vary " + EnglishWords.quote(text)
                + " is not FIELD=LOW..HIGH. Write it like Health=40..400 or DazedMinFrames=0.5s..2s.");
    }
}
