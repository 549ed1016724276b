package aiprof.simulator.world.particle;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.field.Field;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.game.AttractorTarget;
import aiprof.model.profile.game.EmitterFlag;
import aiprof.model.source.UsageException;
import aiprof.model.testing.ParticleText;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Three classes that emit each other, with actions, modes and values drawn at random. */
class AnyParticleTest {
    private static final List<String> VALUES =
            List.of("0", "0", "1", "1", "2", "0.05", "30", "-1", "1e30", "NaN", "power");
    private static final List<String> EVENTS = List.of(
            "Create", "Update", "HitWall", "HitCharacter", "Lifetime", "Explode", "Stop", "Die", "NewAttractor");
    private static final Field EMITTER =
            child(ProfileKind.PAR3.table(), "Emitters").children().get(0);

    @Property(seed = "1", tries = 60)
    void itPlaysTheSameTwiceOrIsRefusedAsAFlood(@ForAll long seed) {
        assertThat(story(seed)).isEqualTo(story(seed));
    }

    private static List<Object> story(long seed) {
        var random = new Random(seed);
        var bench = new ParticleBench();
        bench.enemyAt(0, 20);
        try {
            bench.fire(100, particle("p0", random), particle("p1", random), particle("p2", random))
                    .play(40);
        } catch (UsageException refusal) {
            assertThat(refusal).hasMessageContaining("floods the fight");
        }
        for (int index = 0; index < bench.scene.fight.size(); index++) {
            assertThat(bench.scene.fight.body(index).z()).isFinite();
        }
        return List.of(bench.scene.fight.frame(), bench.scene.diary.losses);
    }

    private static ParticleText particle(String name, Random random) {
        ParticleText text = ParticleText.named(name)
                .option("Lifetime", pick(VALUES, random))
                .option("CollideWithWalls", true)
                .option("CollideWithChars", true)
                .variable("power", 3)
                .attractor(pick(List.of(AttractorTarget.values()), random).name(), "Selector Angle");
        for (int emitter = 0; emitter < 2; emitter++) {
            text.emitter(
                    "p" + random.nextInt(3),
                    random.nextInt(200),
                    "Rate " + call(child(EMITTER, "Rate"), random),
                    "Direction " + call(child(EMITTER, "Direction"), random),
                    "Flags " + pick(List.of(EmitterFlag.values()), random));
        }
        for (String event : EVENTS) {
            Field actions = child(child(ProfileKind.PAR3.table(), "Events"), event);
            Stream<String> usual = Stream.of(event.equals("Update") ? "MoveLine" : "DamageChar 1");
            text.on(
                    event,
                    Stream.concat(
                                    usual,
                                    Stream.generate(() -> call(actions, random)).limit(6))
                            .toArray(String[]::new));
        }
        return text;
    }

    private static String call(Field list, Random random) {
        Field call = pick(list.children(), random);
        return call.tag()
                + call.children().stream()
                        .map(parameter -> " " + pick(VALUES, random))
                        .collect(Collectors.joining());
    }

    private static Field child(Field parent, String tag) {
        return Objects.requireNonNull(parent.child(tag));
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
