package aiprof.simulator.tune;

import aiprof.model.field.Field;
import aiprof.model.tree.Node;
import aiprof.simulator.batch.RunPlan;
import aiprof.simulator.batch.Shifts;
import aiprof.simulator.roster.FieldUse;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import aiprof.simulator.setup.Matchup;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Ranks a side's fields by the effect of halving and doubling each. Two cheap rounds drop most, and the rest are
 * measured on other duels.
 */
final class Ranking {
    private static final double PROBE_FACTOR = 2;
    private static final int GLANCE_DUELS = 12;
    private static final int FINALISTS = 8;
    private static final int SCREENING_SHARE = 32;
    private static final int FINAL_SHARE = 4;

    /** Fields not worth tuning: indexes, counts, switches and the geometry of one move. */
    private static final Pattern NO_DIAL = Pattern.compile(
            "(.*/)?(SkillIndex|ParticleCount|FiringModeCount|TriggeredBy|UsedAmmo|Has[A-Z]\\w+|CantTouchThis)|.*/Moves/.*");

    private final Bout bout;
    private final Veto veto;
    private final Effort effort;

    private record Probe(Knob knob, double from, double to, Matchup lower, Matchup higher) {}

    Ranking(Bout bout, Veto veto, Effort effort) {
        this.bout = bout;
        this.veto = veto;
        this.effort = effort;
    }

    /** The fields' effects, largest first. */
    List<Effect> effects() {
        List<Knob> candidates = candidates();
        effort.expect(candidates.size() + FINALISTS);
        Map<Knob, Double> screened = new LinkedHashMap<>();
        for (Knob knob : candidates) {
            Probe probe = probe(knob, bout.setting().seed());
            RunPlan glance = effort.next(GLANCE_DUELS);
            if (Shifts.inHealthLead(probe.lower, probe.higher, glance) != 0) {
                long duels = Math.max(GLANCE_DUELS, effort.trialDuels() / SCREENING_SHARE);
                screened.put(knob, Math.abs(Shifts.inHealthLead(probe.lower, probe.higher, glance.withDuels(duels))));
            }
        }
        return screened.entrySet().stream()
                .sorted(Map.Entry.<Knob, Double>comparingByValue().reversed())
                .limit(FINALISTS)
                .map(entry -> measure(probe(entry.getKey(), bout.setting().seed() - Tuner.SEED_STRIDE)))
                .sorted(Comparator.comparingDouble(
                        effect -> -Math.abs(effect.shift().value())))
                .toList();
    }

    private Effect measure(Probe probe) {
        RunPlan plan = effort.next(Math.max(GLANCE_DUELS, effort.trialDuels() / FINAL_SHARE));
        return new Effect(
                probe.knob,
                probe.from,
                probe.to,
                Shifts.of(probe.lower, probe.higher, plan).shift());
    }

    private Probe probe(Knob knob, long seed) {
        Span span = Knob.around(knob.piece(), knob.node(), PROBE_FACTOR)
                .orElse(knob)
                .span();
        double from = allowed(knob, span.low());
        double to = allowed(knob, span.high());
        return new Probe(
                knob, from, to, bout.compile(variation(knob, from), seed), bout.compile(variation(knob, to), seed));
    }

    private double allowed(Knob knob, double value) {
        return veto.objectsAtAGlance(variation(knob, value)) ? knob.span().original() : value;
    }

    private static Variation variation(Knob knob, double value) {
        return Variation.of(List.of(knob), List.of(value));
    }

    /** Fields of built-in defaults are candidates only if none of the side's profiles comes from a file. */
    private List<Knob> candidates() {
        boolean hasFiles = bout.side().stream()
                .flatMap(member -> member.pieces().values().stream())
                .anyMatch(piece -> !piece.isBuiltIn());
        Map<Object, Knob> knobs = new LinkedHashMap<>();
        for (Fighter member : bout.side().stream().distinct().toList()) {
            for (Piece piece : member.pieces().values()) {
                piece.profile()
                        .node()
                        .root()
                        .walk()
                        .filter(node ->
                                Knob.isQuantity(node) && mayMatter(piece, node.field()) && isInUse(node, member))
                        .flatMap(node -> Knob.usual(piece, node).stream())
                        .filter(knob -> !hasFiles || knob.written().isPresent())
                        .forEach(knob -> knobs.putIfAbsent(knob.identity(), knob));
            }
        }
        return List.copyOf(knobs.values());
    }

    private static boolean mayMatter(Piece piece, Field field) {
        FieldUse use = FieldUse.of(piece.kind(), field);
        return !use.isInert()
                && use.need() != FieldUse.Need.CHOOSES
                && !NO_DIAL.matcher(field.path()).matches();
    }

    /** Of a class's weapon skills, only the one for the held weapon is in use. */
    private static boolean isInUse(Node node, Fighter member) {
        Node item = Objects.requireNonNull(node.parent());
        return !item.field().tag().equals("AIWeaponSkill")
                || item.index() == member.skillIndex().orElse(-1);
    }
}
