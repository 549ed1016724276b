package aiprof.simulator.study.playtest;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Expectation;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.study.playtest.PlaytestResult.Check;
import aiprof.simulator.study.playtest.PlaytestResult.Status;
import aiprof.simulator.world.Difficulty;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;

/** Checks the {@code [[expect]]} tables. A figure breaks one only if its whole interval does. */
final class ExpectationGate {
    /** A figure that is too close to call is measured again with this many times the duels. */
    private static final int CLOSER_LOOK = 10;

    private static final int CLOSER_LOOK_STAGE = 5;

    private final PlaytestStudy study;
    private final EncounterMeasurements measurements;
    private final EnemyRoster roster;
    private final Expectation expectation;
    private final PlaytestPlan plan;

    /** What duels tell of an encounter. */
    interface EncounterMeasurements {
        HealthCost cost(PlayerEncounter encounter, String skill, PlaytestPlan plan);

        /** The names of the players that exploit the enemy. */
        List<String> exploiters(PlayerEncounter encounter, String skill, PlaytestPlan plan);
    }

    private record FoughtMeasurements(PlaytestStudy study) implements EncounterMeasurements {
        @Override
        public HealthCost cost(PlayerEncounter encounter, String skill, PlaytestPlan plan) {
            return study.cost(encounter, skill, plan);
        }

        @Override
        public List<String> exploiters(PlayerEncounter encounter, String skill, PlaytestPlan plan) {
            return study.exploits(encounter, skill, plan).stream()
                    .map(exploit -> exploit.candidate().player().name())
                    .toList();
        }
    }

    ExpectationGate(PlaytestStudy study, EnemyRoster roster, Expectation expectation, PlaytestPlan plan) {
        this(study, new FoughtMeasurements(study), roster, expectation, plan);
    }

    /** So that few duels cannot pass a gate by leaving every interval wide, it never has fewer than usual. */
    ExpectationGate(
            PlaytestStudy study,
            EncounterMeasurements measurements,
            EnemyRoster roster,
            Expectation expectation,
            PlaytestPlan plan) {
        this.study = study;
        this.measurements = measurements;
        this.roster = roster;
        this.expectation = expectation;
        this.plan = plan.at(Difficulty.valueOf(expectation.difficulty().toUpperCase(Locale.ROOT)))
                .withDuels(Math.max(plan.duels(), PlaytestPlan.USUAL_DUELS));
    }

    List<Check> check() {
        List<Check> checks = new ArrayList<>();
        List<String> names = expectation.enemies();
        if (names.isEmpty()) {
            names = roster.enemies().stream().map(PlaytestEnemy::name).toList();
            roster.notFought().stream()
                    .filter(PlaytestResult.NotFought::failed)
                    .forEach(missed -> checks.add(notMeasured(missed.name() + ": " + missed.reason())));
        }
        if (names.isEmpty()) {
            checks.add(notMeasured("It names no enemy, and the playtest has none."));
        }
        try {
            List<PlayerEncounter> encounters = new ArrayList<>();
            for (String name : names) {
                try {
                    encounters.add(measurable(name));
                } catch (UsageException cannotFight) {
                    checks.add(notMeasured(name + ": " + cannotFight.getMessage()));
                }
            }
            encounters.forEach(encounter -> checkAlone(encounter, checks));
            for (int later = 1; expectation.ordered() && later < encounters.size(); later++) {
                checks.add(order(encounters.get(later - 1), encounters.get(later)));
            }
        } catch (CancellationException interrupted) {
            checks.add(notMeasured("The run was interrupted."));
        }
        return checks;
    }

    private PlayerEncounter measurable(String name) {
        PlayerEncounter encounter = study.encounter(name);
        Optional<String> missing = Stream.concat(
                        encounter.enemy().side().stream(), Stream.of(encounter.player(expectation.skill())))
                .flatMap(fighter -> MissingFighterPartFinder.of(fighter).stream())
                .findFirst();
        if (missing.isPresent()) {
            throw new UsageException(missing.get());
        }
        return encounter;
    }

    private void checkAlone(PlayerEncounter encounter, List<Check> checks) {
        String name = encounter.enemy().name();
        expectation.playerWinRate().ifPresent(band -> {
            Estimate rate = decided(band, length -> cost(encounter, length).winRate());
            checks.add(verdict(
                    isWithin(band, rate),
                    player() + " beats " + name + " in " + shown(rate, 100, "%") + " of duels; expected "
                            + shown(band, 100, "%") + "."));
        });
        expectation.healthLost().ifPresent(band -> {
            Estimate lost = decided(band, length -> cost(encounter, length).healthLost());
            checks.add(verdict(
                    isWithin(band, lost),
                    player() + " loses " + shown(lost, 1, "") + " health to " + name + "; expected "
                            + shown(band, 1, "") + "."));
        });
        if (expectation.noExploits()) {
            List<String> found = measurements.exploiters(encounter, expectation.skill(), plan);
            checks.add(verdict(
                    found.isEmpty(),
                    found.isEmpty()
                            ? player() + " finds no exploit against " + name + "."
                            : name + " is exploited by " + EnglishWords.list(found, "and") + "."));
        }
    }

    private Check order(PlayerEncounter easier, PlayerEncounter harder) {
        Expectation.Band noCheaper = new Expectation.Band(0, Double.POSITIVE_INFINITY);
        Estimate rise = decided(
                noCheaper,
                length -> cost(harder, length)
                        .healthLost()
                        .minus(cost(easier, length).healthLost()));
        return verdict(
                isWithin(noCheaper, rise),
                player() + " loses " + shown(rise, 1, "") + " more health to "
                        + harder.enemy().name() + " than to " + easier.enemy().name() + "; expected no less.");
    }

    private HealthCost cost(PlayerEncounter encounter, PlaytestPlan length) {
        return measurements.cost(encounter, expectation.skill(), length);
    }

    private Estimate decided(Expectation.Band band, Function<PlaytestPlan, Estimate> measure) {
        Estimate first = measure.apply(plan);
        boolean inside = band.low() <= first.low() && first.high() <= band.high();
        return inside || !isWithin(band, first)
                ? first
                : measure.apply(plan.fresh(CLOSER_LOOK_STAGE).withDuels(CLOSER_LOOK * plan.duels()));
    }

    private static boolean isWithin(Expectation.Band band, Estimate figure) {
        return figure.high() >= band.low() && figure.low() <= band.high();
    }

    private String player() {
        return "A " + expectation.skill() + " player"
                + (plan.setting().difficulty() == Difficulty.NORMAL ? "" : " on " + expectation.difficulty());
    }

    private static String shown(Estimate figure, double scale, String unit) {
        return NumberText.fixed(figure.value() * scale, 1) + unit + " (" + NumberText.fixed(figure.low() * scale, 1)
                + " to " + NumberText.fixed(figure.high() * scale, 1) + ")";
    }

    private static String shown(Expectation.Band band, double scale, String unit) {
        return NumberText.brief(band.low() * scale)
                + (Double.isInfinite(band.high()) ? " or more" : " to " + NumberText.brief(band.high() * scale) + unit);
    }

    private Check verdict(boolean holds, String message) {
        return new Check(expectation.place(), holds ? Status.HOLDS : Status.BROKEN, message);
    }

    private Check notMeasured(String reason) {
        return new Check(expectation.place(), Status.NOT_MEASURED, reason);
    }
}
