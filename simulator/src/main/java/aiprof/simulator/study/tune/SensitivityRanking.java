package aiprof.simulator.study.tune;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.simulator.run.RunLength;
import aiprof.simulator.run.WinRateShifts;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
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
final class SensitivityRanking {
    private static final double PROBE_FACTOR = 2;
    private static final int GLANCE_DUELS = 12;
    private static final int FINALISTS = 8;
    private static final int SCREENING_SHARE = 32;
    private static final int FINAL_SHARE = 4;

    /** Fields not worth tuning: indexes, counts, switches and the geometry of one move. */
    private static final Pattern NO_DIAL = Pattern.compile(
            "(.*/)?(SkillIndex|ParticleCount|FiringModeCount|TriggeredBy|UsedAmmo|Has[A-Z]\\w+|CantTouchThis)|.*/Moves/.*");

    private final TunedMatchup matchup;
    private final CandidateFilter filter;
    private final TuningRunner runner;

    private record Probe(TunableField knob, double from, double to, Matchup lower, Matchup higher) {}

    SensitivityRanking(TunedMatchup matchup, CandidateFilter filter, TuningRunner runner) {
        this.matchup = matchup;
        this.filter = filter;
        this.runner = runner;
    }

    /** The fields' effects, largest first. */
    List<FieldSensitivity> effects() {
        List<TunableField> candidates = candidates();
        runner.expect(candidates.size() + FINALISTS);
        Map<TunableField, Double> screened = new LinkedHashMap<>();
        for (TunableField tunableField : candidates) {
            Probe probe = probe(tunableField, matchup.setting().seed());
            RunLength glance = runner.next(GLANCE_DUELS);
            if (WinRateShifts.inHealthLead(probe.lower, probe.higher, glance) != 0) {
                long duels = Math.max(GLANCE_DUELS, runner.trialDuels() / SCREENING_SHARE);
                screened.put(
                        tunableField,
                        Math.abs(WinRateShifts.inHealthLead(probe.lower, probe.higher, glance.withDuels(duels))));
            }
        }
        return screened.entrySet().stream()
                .sorted(Map.Entry.<TunableField, Double>comparingByValue().reversed())
                .limit(FINALISTS)
                .map(entry -> measure(probe(entry.getKey(), matchup.setting().seed() - Tuner.SEED_STRIDE)))
                .sorted(Comparator.comparingDouble(
                        sensitivity -> -Math.abs(sensitivity.shift().value())))
                .toList();
    }

    private FieldSensitivity measure(Probe probe) {
        RunLength plan = runner.next(Math.max(GLANCE_DUELS, runner.trialDuels() / FINAL_SHARE));
        return new FieldSensitivity(
                probe.knob,
                probe.from,
                probe.to,
                WinRateShifts.of(probe.lower, probe.higher, plan).shift());
    }

    private Probe probe(TunableField tunableField, long seed) {
        TuningBounds bounds = TunableField.around(tunableField.piece(), tunableField.node(), PROBE_FACTOR)
                .orElse(tunableField)
                .span();
        double from = allowed(tunableField, bounds.low());
        double to = allowed(tunableField, bounds.high());
        return new Probe(
                tunableField,
                from,
                to,
                matchup.compile(variation(tunableField, from), seed),
                matchup.compile(variation(tunableField, to), seed));
    }

    private double allowed(TunableField tunableField, double value) {
        return filter.objectsAtAGlance(variation(tunableField, value))
                ? tunableField.span().original()
                : value;
    }

    private static TuningCandidate variation(TunableField tunableField, double value) {
        return TuningCandidate.of(List.of(tunableField), List.of(value));
    }

    /** Fields of built-in defaults are candidates only if none of the side's profiles comes from a file. */
    private List<TunableField> candidates() {
        boolean hasFiles = matchup.side().stream()
                .flatMap(member -> member.pieces().values().stream())
                .anyMatch(profile -> !profile.isBuiltIn());
        Map<Object, TunableField> fields = new LinkedHashMap<>();
        for (Fighter member : matchup.side().stream().distinct().toList()) {
            for (FighterProfile profile : member.pieces().values()) {
                profile.profile()
                        .node()
                        .root()
                        .walk()
                        .filter(node -> TunableField.isQuantity(node)
                                && mayMatter(profile, node.field())
                                && isInUse(node, member))
                        .flatMap(node -> TunableField.usual(profile, node).stream())
                        .filter(tunableField ->
                                !hasFiles || tunableField.written().isPresent())
                        .forEach(tunableField -> fields.putIfAbsent(tunableField.identity(), tunableField));
            }
        }
        return List.copyOf(fields.values());
    }

    private static boolean mayMatter(FighterProfile profile, Field field) {
        FieldRelevance use = FieldRelevance.of(profile.kind(), field);
        return !use.isInert()
                && use.need() != FieldRelevance.Need.CHOOSES
                && !NO_DIAL.matcher(field.path()).matches();
    }

    /** Of a class's weapon skills, only the one for the held weapon is in use. */
    private static boolean isInUse(FieldNode node, Fighter member) {
        FieldNode item = Objects.requireNonNull(node.parent());
        return !item.field().tag().equals("AIWeaponSkill")
                || item.index() == member.skillIndex().orElse(-1);
    }
}
