package aiprof.simulator.mind.melee;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.testing.MeleeXml;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.assumption.AssumedValue;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MeleePropertiesTest {
    private static final List<String> ODD = List.of("NaN", "INF", "-INF", "0", "-1", "1e30", "0.5", "4", "20", "60");
    private static final Pattern NUMBER = Pattern.compile("(?<=>)-?[0-9][0-9. E-]*(?=<)");
    private static final Map<String, Double> SHORT = Map.of("time-limit", 400.0);

    @Provide
    Arbitrary<String> techniques() {
        Arbitrary<String> move = Combinators.combine(
                        Arbitraries.of(MeleeMoveMetadata.all()),
                        Arbitraries.of(ODD).list().ofSize(3))
                .as((spec, values) -> spec.category() + ":" + spec.type().name() + " " + String.join(" ", values));
        return Combinators.combine(
                        Arbitraries.of(0, 1, 50, Integer.MAX_VALUE),
                        Arbitraries.of("", "Interruptible", "GenerousDir"),
                        Arbitraries.of(0, 30, Integer.MAX_VALUE),
                        move.list().ofMaxSize(3))
                .as((weight, flags, delay, moves) -> MeleeXml.technique(weight, flags, delay, String.join(", ", moves)))
                .list()
                .ofMinSize(4)
                .ofMaxSize(12)
                .map(list -> String.join("", list));
    }

    @Property(seed = "1", tries = 60)
    void anyProfileFightsToAnEndThatItsTwinMirrors(@ForAll("techniques") String techniques) {
        Ring ring = new Ring(SHORT);
        for (int fighter = 0; fighter < 6; fighter++) {
            Body body = ring.add(
                    fighter / 3,
                    AnimationLibrary.UNKNOWN,
                    MeleeXml.profile("", techniques, techniques, techniques),
                    false);
            body.setMind(Ring.fighting(body));
        }
        List<Double> first = ending(ring, 0, 0);
        assertThat(first).allMatch(Double::isFinite).isEqualTo(ending(ring, 1, 3));
    }

    private static List<Double> ending(Ring ring, int duel, int fighter) {
        ring.fight.run(duel);
        Body body = ring.fight.body(fighter);
        return List.of(body.x(), body.z(), body.facingX(), (double)
                body.healthAndShields().health());
    }

    @Property(seed = "2", tries = 60)
    void oddNumbersInAnimationsNeverBreakAFight(@ForAll long seed) {
        Random random = new Random(seed);
        UnaryOperator<String> spoil = xml -> NUMBER.matcher(xml)
                .replaceAll(number -> random.nextInt(8) > 0
                        ? number.group()
                        : number.group().replaceAll("\\S+", ODD.get(random.nextInt(ODD.size()))));
        String frames = MeleeXml.frames(10, 0, 10, 18);
        AnimationLibrary library = Ring.library(
                "p",
                        spoil.apply(MeleeXml.animation(
                                "Punch",
                                "Standing",
                                "",
                                "",
                                frames + MeleeXml.attack(MeleeXml.blow(3, "", 9, 9, 0, 0, 12), 0, 20))),
                "run", spoil.apply(MeleeXml.animation("Run", "RunningRightDown", "", "", frames)),
                "hit", spoil.apply(MeleeXml.animation("HitBody", "Anything", "", "", frames)),
                "roll", spoil.apply(MeleeXml.animation("CrouchLeft", "Standing", "", "", frames)));
        String profile = spoil.apply(MeleeXml.profile(
                "<Notice>90</Notice><NotBlocked>2</NotBlocked><Blocked>1</Blocked>",
                MeleeXml.technique(10, "CloseForward 0 40 4, P"),
                MeleeXml.technique(10, "RollLeft"),
                ""));
        Ring ring = new Ring(SHORT);
        for (int side = 0; side < 2; side++) {
            Body body = ring.add(side, library, profile, false);
            body.setMind(Ring.fighting(body));
        }
        assertThat(ending(ring, 0, 0)).allMatch(Double::isFinite);
    }

    @Property(seed = "3", tries = 100)
    void anyAirConstantsGiveAJumpThatLands(
            @ForAll("odd") double velocity, @ForAll("odd") double gravity, @ForAll("odd") double jetpack) {
        JumpArc jump = JumpArc.of(velocity, gravity, jetpack, 20);
        assertThat(jump.plannedFrames()).isBetween(1.0, 1000.0);
        assertThat(jump.flightFrames(JumpArc.HELD)).isBetween(jump.flightFrames(0), 600);
    }

    @Provide
    Arbitrary<Double> odd() {
        return Arbitraries.of(Double.NaN, Double.POSITIVE_INFINITY, -1.0, 0.0, 1e-30, 0.06, 1.1, 1e30);
    }

    @Property(seed = "4", tries = 25)
    void extremeAssumptionsNeverBreakAFight(@ForAll long seed) {
        Random random = new Random(seed);
        Map<String, Double> overrides = new HashMap<>();
        for (AssumedValue value : Assumptions.defaults().all()) {
            if (random.nextInt(6) == 0) {
                overrides.put(value.key(), List.of(0.0, 0.4, 3600.0).get(random.nextInt(3)));
            }
        }
        overrides.putAll(SHORT);
        String attacks = Stream.of(
                        "CloseForward 0 90 4, P, PP", "P_Front", "RunJumpForward 0 90 1, JF_K", "StartToCrouch, CS_K")
                .map(moves -> MeleeXml.technique(10, moves))
                .collect(Collectors.joining());
        Ring ring = new Ring(overrides);
        for (int side = 0; side < 2; side++) {
            Body body = ring.add(
                    side,
                    AnimationLibrary.UNKNOWN,
                    MeleeXml.profile("", attacks, MeleeXml.technique(10, "RollLeft"), ""),
                    false);
            body.setMind(Ring.fighting(body));
        }
        assertThat(ending(ring, 0, 0)).allMatch(Double::isFinite);
    }
}
