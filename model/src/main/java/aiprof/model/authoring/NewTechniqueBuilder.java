package aiprof.model.authoring;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.profile.game.TechniqueFlag;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.UserValueParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Builds a technique from the names of its moves, and adds it to the list in which it belongs. */
public final class NewTechniqueBuilder {
    private static final int USUAL_WEIGHT = 50;

    /** Starting values for the attributes of moves, which {@code set} can change. */
    private static final Map<String, String> ATTRIBUTES = Map.of(
            "MinRunInDist",
            "0",
            "MaxRunInDist",
            "20",
            "ToleranceRange",
            "4",
            "Duration",
            "1",
            "MinRange",
            "20",
            "MaxRange",
            "25",
            "ThresholdRange",
            "10",
            "MinAngle",
            "45",
            "MaxAngle",
            "90",
            "Chance",
            "50");

    private final String name;
    private final List<MeleeMoveMetadata> moves = new ArrayList<>();

    /** The moves are separated by spaces or commas. {@code Evade:JumpBack} settles a name that two categories have. */
    public NewTechniqueBuilder(String name, String moveNames) {
        this.name = name;
        List<String> words = Pattern.compile("[\\s,]+")
                .splitAsStream(moveNames)
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.isEmpty() || name.isBlank()) {
            throw new UsageException(
                    "A technique needs a name and its moves, as in: new technique Jab --moves 'CloseForward P'.");
        }
        for (int index = 0; index < words.size(); index++) {
            moves.add(move(words.get(index), words.size(), index == words.size() - 1));
        }
    }

    /** An evade stands alone, and a position leads into another move. */
    private static MeleeMoveMetadata move(String word, int count, boolean last) {
        List<MeleeMoveMetadata> named = MeleeMoveMetadata.all().stream()
                .filter(move -> word.equalsIgnoreCase(qualified(move))
                        || ScalarParser.fromWiki(word)
                                .equalsIgnoreCase(move.type().name()))
                .toList();
        MoveCategory likeliest =
                !last ? MoveCategory.Position : count == 1 ? MoveCategory.Evade : MoveCategory.Maneuver;
        return named.stream()
                .min(Comparator.comparing((MeleeMoveMetadata move) -> move.category() != likeliest)
                        .thenComparing(move -> move.category() == MoveCategory.Position))
                .orElseThrow(() -> new UsageException("There is no move " + EnglishWords.quote(word) + ". "
                        + SpellingSuggester.suggestOr(
                                word,
                                MeleeMoveMetadata.all().stream()
                                        .map(move -> move.type().name())
                                        .toList(),
                                "aiprof show CLASS lists those that a class can perform.")));
    }

    private static String qualified(MeleeMoveMetadata move) {
        return move.category() + ":" + move.type().name();
    }

    public TechniqueBranch branch() {
        if (moves.stream().anyMatch(MeleeMoveMetadata::isOffensive)) {
            return TechniqueBranch.ATTACK;
        }
        return moves.stream().anyMatch(move -> move.category() == MoveCategory.Evade)
                ? TechniqueBranch.EVADE
                : TechniqueBranch.MANEUVER;
    }

    /** A combo gets {@code Interruptible}, so that the AI does not finish it after a miss. */
    private boolean isCombo() {
        return moves.stream()
                        .filter(move -> move.category() == MoveCategory.Attack)
                        .count()
                > 1;
    }

    /** Returns its weight, which is the median of its list's unless one is given. */
    public String addTo(CatalogEntry profile, Optional<String> weight, ModEdit edit) {
        MeleeProfile melee = (MeleeProfile) profile.instance().profile();
        if (melee.techniques().stream().anyMatch(other -> other.name().or("").equalsIgnoreCase(name))) {
            throw new UsageException(EnglishWords.quote(profile.name()) + " already has a technique called "
                    + EnglishWords.quote(name) + ". Choose another name.");
        }
        int[] weights = melee.techniques(branch()).stream()
                .mapToInt(other -> other.weight().or(0))
                .filter(other -> other > 0)
                .sorted()
                .toArray();
        String chosen =
                weight.orElse(Integer.toString(weights.length == 0 ? USUAL_WEIGHT : weights[weights.length / 2]));
        FieldNode list = melee.node().child(branch().tag());
        ElementPosition place =
                new ElementPosition.Derived(list.elementPosition().tag());
        FieldNode technique = build(
                list.field().children().get(0),
                Map.of(
                        "Name",
                        name,
                        "Flags",
                        isCombo() ? TechniqueFlag.Interruptible.name() : "",
                        "Weight",
                        chosen,
                        "Importance",
                        "0",
                        "RepeatDelay",
                        "0"),
                place);
        edit.put(profile.entry(), list, new ListChange(List.of(), List.of(technique)));
        return chosen;
    }

    /** Whether all the animations against which the profile's moves are checked were supplied. */
    public static boolean isCheckable(CatalogEntry profile, Workspace workspace) {
        ReferenceScope scope = workspace.scopeOf(profile.entry());
        return scope.classNamedBy(((MeleeProfile) profile.instance().profile()).characterClass())
                .filter(owner -> AnimationLibrary.of(owner, scope).isComplete())
                .isPresent();
    }

    private FieldNode build(Field group, Map<String, String> texts, ElementPosition place) {
        List<FieldNode> children = new ArrayList<>();
        for (Field field : group.children()) {
            FieldNode missing = FieldNode.missing(field, place);
            String text = texts.get(field.tag());
            if (field.shape() == ElementContentKind.LIST) {
                children.add(FieldNode.branch(
                        field,
                        place,
                        moves.stream()
                                .map(move -> build(
                                        Objects.requireNonNull(
                                                field.child(move.category().name())),
                                        attributes(move),
                                        place))
                                .toList()));
            } else {
                children.add(text == null ? missing : missing.withValue(UserValueParser.parse(missing, text)));
            }
        }
        return FieldNode.branch(group, place, children);
    }

    private static Map<String, String> attributes(MeleeMoveMetadata move) {
        Map<String, String> attributes = new HashMap<>(ATTRIBUTES);
        attributes.keySet().retainAll(move.type().parameters());
        attributes.put("Type", move.type().name());
        return attributes;
    }
}
