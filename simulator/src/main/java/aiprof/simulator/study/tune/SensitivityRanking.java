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

    private final TunedMatchup tunedMatchup;
    private final CandidateFilter candidateFilter;
    private final TuningRunner tuningRunner;

    private record Probe(TunableField knob, double from, double to, Matchup lower, Matchup higher) {}

    SensitivityRanking(TunedMatchup tunedMatchup, CandidateFilter candidateFilter, TuningRunner tuningRunner) {
        this.tunedMatchup = tunedMatchup;
        this.candidateFilter = candidateFilter;
        this.tuningRunner = tuningRunner;
    }

    /** The fields' effects, largest first. */
    List<FieldSensitivity> effects() {
        List<TunableField> candidates = candidates();
        tuningRunner.expect(candidates.size() + FINALISTS);
        Map<TunableField, Double> screened = new LinkedHashMap<>();
        for (TunableField tunableField : candidates) {
            Probe probe = probe(tunableField, tunedMatchup.setting().seed());
            RunLength glance = tuningRunner.next(GLANCE_DUELS);
            if (WinRateShifts.inHealthLead(probe.lower, probe.higher, glance) != 0) {
                long duels = Math.max(GLANCE_DUELS, tuningRunner.trialDuels() / SCREENING_SHARE);
                screened.put(
                        tunableField,
                        Math.abs(WinRateShifts.inHealthLead(probe.lower, probe.higher, glance.withDuels(duels))));
            }
        }
        return screened.entrySet().stream()
                .sorted(Map.Entry.<TunableField, Double>comparingByValue().reversed())
                .limit(FINALISTS)
                .map(entry ->
                        measure(probe(entry.getKey(), tunedMatchup.setting().seed() - Tuner.SEED_STRIDE)))
                .sorted(Comparator.comparingDouble(
                        fieldSensitivity -> -Math.abs(fieldSensitivity.shift().value())))
                .toList();
    }

    private FieldSensitivity measure(Probe probe) {
        RunLength plan = tuningRunner.next(Math.max(GLANCE_DUELS, tuningRunner.trialDuels() / FINAL_SHARE));
        return new FieldSensitivity(
                probe.knob,
                probe.from,
                probe.to,
                WinRateShifts.of(probe.lower, probe.higher, plan).shift());
    }

    private Probe probe(TunableField tunableField, long seed) {
        TuningBounds tuningBounds = TunableField.around(tunableField.piece(), tunableField.node(), PROBE_FACTOR)
                .orElse(tunableField)
                .span();
        double from = allowed(tunableField, tuningBounds.low());
        double to = allowed(tunableField, tuningBounds.high());
        return new Probe(
                tunableField,
                from,
                to,
                tunedMatchup.compile(variation(tunableField, from), seed),
                tunedMatchup.compile(variation(tunableField, to), seed));
    }

    private double allowed(TunableField tunableField, double value) {
        return candidateFilter.objectsAtAGlance(variation(tunableField, value))
                ? tunableField.span().original()
                : value;
    }

    private static TuningCandidate variation(TunableField tunableField, double value) {
        return TuningCandidate.of(List.of(tunableField), List.of(value));
    }

    /** Fields of built-in defaults are candidates only if none of the side's profiles comes from a file. */
    private List<TunableField> candidates() {
        boolean hasFiles = tunedMatchup.side().stream()
                .flatMap(member -> member.pieces().values().stream())
                .anyMatch(fighterProfile -> !fighterProfile.isBuiltIn());
        Map<Object, TunableField> tunableFields = new LinkedHashMap<>();
        for (Fighter member : tunedMatchup.side().stream().distinct().toList()) {
            for (FighterProfile fighterProfile : member.pieces().values()) {
                fighterProfile
                        .profile()
                        .node()
                        .root()
                        .walk()
                        .filter(node -> TunableField.isQuantity(node)
                                && mayMatter(fighterProfile, node.field())
                                && isInUse(node, member))
                        .flatMap(node -> TunableField.usual(fighterProfile, node).stream())
                        .filter(tunableField ->
                                !hasFiles || tunableField.written().isPresent())
                        .forEach(tunableField -> tunableFields.putIfAbsent(tunableField.identity(), tunableField));
            }
        }
        return List.copyOf(tunableFields.values());
    }

    private static boolean mayMatter(FighterProfile fighterProfile, Field field) {
        FieldRelevance use = FieldRelevance.of(fighterProfile.kind(), field);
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
