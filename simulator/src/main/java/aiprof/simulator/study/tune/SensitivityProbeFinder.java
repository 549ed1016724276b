package aiprof.simulator.study.tune;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.study.sensitivity.SensitivityProbe;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Lists the numbers of a side's profiles and projectiles that may matter in a fight, each to be tried at half and at double. */
public final class SensitivityProbeFinder {
    private static final double PROBE_FACTOR = 2;

    /** Fields that are no quantity to scale: indexes, counts, switches and the geometry of one move. */
    private static final Pattern UNSCALED = Pattern.compile(
            "(.*/)?(SkillIndex|ParticleCount|FiringModeCount|TriggeredBy|UsedAmmo|Copies|Has[A-Z]\\w+|CantTouchThis)"
                    + "|.*/Moves/.*|.*/Emitter/Probability");

    private SensitivityProbeFinder() {}

    /** An end that the filter rejects stays at the original value. */
    public static List<SensitivityProbe<TunableField>> of(
            List<Fighter> side, TuningCandidateFilter filter, BiFunction<TuningCandidate, Long, Matchup> compile) {
        return fields(side, (part, node) -> TunableField.around(part, node, PROBE_FACTOR)).stream()
                .map(field -> new SensitivityProbe<>(
                        field,
                        allowed(field, field.span().low(), filter),
                        allowed(field, field.span().high(), filter),
                        (value, seed) -> compile.apply(field.changedTo(value), seed)))
                .filter(probe -> probe.from() != probe.to())
                .toList();
    }

    /** The same fields with wide bounds, less those that cannot act in a fight with these settings. */
    public static List<TunableField> farApart(List<Fighter> side, FightSettings setting) {
        return fields(side, TunableField::farApart).stream()
                .filter(field -> FieldRelevance.of(
                                field.piece().kind(), field.node().field())
                        .mattersIn(setting, side.size() > 1))
                .toList();
    }

    private static double allowed(TunableField field, double value, TuningCandidateFilter filter) {
        return filter.objectsAtAGlance(field.changedTo(value)) ? field.span().original() : value;
    }

    /** Fields of built-in defaults count only if none of the side's profiles comes from a file. */
    private static List<TunableField> fields(
            List<Fighter> side, BiFunction<FighterProfile, FieldNode, Optional<TunableField>> bounded) {
        boolean hasFiles = side.stream()
                .flatMap(member -> member.pieces().values().stream())
                .anyMatch(part -> !part.isBuiltIn());
        Map<Object, TunableField> fields = new LinkedHashMap<>();
        for (Fighter member : side.stream().distinct().toList()) {
            for (FighterProfile part : member.allProfiles()) {
                part.profile()
                        .node()
                        .root()
                        .walk()
                        .filter(node ->
                                TunableField.isQuantity(node) && mayMatter(part, node.field()) && isInUse(node, member))
                        .flatMap(node -> bounded.apply(part, node).stream())
                        .filter(field -> !hasFiles || field.written().isPresent())
                        .forEach(field -> fields.putIfAbsent(field.identity(), field));
            }
        }
        return List.copyOf(fields.values());
    }

    private static boolean mayMatter(FighterProfile part, Field field) {
        FieldRelevance use = FieldRelevance.of(part.kind(), field);
        return !use.isInert()
                && use.need() != FieldRelevance.Need.CHOOSES
                && !UNSCALED.matcher(field.path()).matches();
    }

    /** Of a class's weapon skills, only the one for the held weapon is in use. */
    private static boolean isInUse(FieldNode node, Fighter member) {
        FieldNode item = Objects.requireNonNull(node.parent());
        return !item.field().tag().equals("AIWeaponSkill")
                || item.index() == member.skillIndex().orElse(-1);
    }
}
