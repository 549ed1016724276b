package aiprof.simulator.setup;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;

/** No number in any field may hang or crash a fight, or put a body nowhere. */
class AbsurdValuesTest {
    private static final List<Float> REALS =
            List.of(Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 0f, -1f, 1e-30f, 3e38f, -3e38f, 1e6f);
    private static final List<Long> WHOLES =
            List.of(0L, 1L, -1L, 32_767L, -32_768L, 2_147_483_647L, -2_147_483_648L, 4_294_967_295L);
    private static final List<String> FIGHTERS = List.of("guard_charger", "sniper_plasma", "boss_launcher", "brawler");
    private static final Pattern NUMBER = Pattern.compile("(?<=>)[\\d.]+(?=<)");
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());
    private static final int FRAMES = 1200;

    @Property(seed = "1", tries = 60)
    void aFightSurvivesAnyNumbersInItsProfiles(@ForAll long seed) {
        var random = new Random(seed);
        double share = random.nextDouble() * random.nextDouble() / 2;
        Fighter subject = Edits.replace(
                GAME.fighter(pick(FIGHTERS, random)),
                (kind, node) -> node.path().startsWith("Behaviors/") && kind == ProfileKind.CMBT
                        ? (Object) (long) random.nextInt(15)
                        : random.nextDouble() < share ? absurd(node.value(), random) : null);

        survive(subject, GAME.fighter(pick(FIGHTERS, random)), random);
    }

    @Property(seed = "1", tries = 15)
    void aFightSurvivesAnyNumbersInItsParticles(@ForAll long seed) {
        var random = new Random(seed);
        String[] files = Stream.of("BINA3RAPdk_launcher_e01.xml", "BINA3RAPdk_launcher_p01.xml")
                .flatMap(file -> Stream.of(
                        file,
                        NUMBER.matcher(TestData.read(TestData.level0(file)))
                                .replaceAll(number -> random.nextInt(5) == 0
                                        ? pick(REALS, random).toString()
                                        : number.group())))
                .toArray(String[]::new);

        survive(
                new FighterResolver(Workspaces.overGame(files)).fighter("boss_launcher"),
                GAME.fighter("guard_charger"),
                random);
    }

    private static void survive(Fighter subject, Fighter foe, Random random) {
        var diary = new Diary();
        Fight duel = Matchup.compile(
                        random.nextInt(3) == 0 ? List.of(subject, subject) : List.of(subject),
                        List.of(foe),
                        FightSettings.usual(1))
                .newFight(diary);
        duel.limitTo(FRAMES);
        Fight range = FiringRangeSetup.compile(
                        subject, FightSettings.usual(1), pick(List.of(TargetMovementPattern.values()), random), 60)
                .newFight(diary);
        range.limitTo(FRAMES);
        for (Fight fight : List.of(duel, range)) {
            fight.run(0);
            for (int index = 0; index < fight.size(); index++) {
                Body body = fight.body(index);
                assertThat(body.x() + body.y() + body.z() + body.facingX()).isFinite();
                assertThat(body.healthAndShields().health())
                        .isBetween(0, body.healthAndShields().maxHealth());
            }
        }
        assertThat(diary.measured)
                .allMatch(shot -> Double.isFinite(shot.error() + shot.lead() + shot.range() + shot.otherErrors()));
    }

    private static @Nullable Object absurd(@Nullable Object value, Random random) {
        if (value instanceof float[] vector) {
            float[] changed = vector.clone();
            changed[random.nextInt(changed.length)] = pick(REALS, random);
            return changed;
        }
        if (value instanceof Long) {
            return pick(WHOLES, random);
        }
        return value instanceof Float ? pick(REALS, random) : null;
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
