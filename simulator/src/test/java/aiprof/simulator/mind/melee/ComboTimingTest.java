package aiprof.simulator.mind.melee;

import static aiprof.model.testing.MeleeXml.animation;
import static aiprof.model.testing.MeleeXml.attack;
import static aiprof.model.testing.MeleeXml.blow;
import static aiprof.model.testing.MeleeXml.frames;
import static aiprof.model.testing.MeleeXml.technique;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.testing.MeleeXml;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.Fight;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Direct links, the tests of a follow-up, and pauses. */
class ComboTimingTest {
    private final Ring ring = new Ring();
    private final Journal journal = ring.journal;

    /** An attack of 12 frames that is active on frames 8 and 9, and has made all its travel by then. */
    private static String strike(String type, String link, int soft, int hard, double limb, double travel) {
        String steps = "<Velocities>" + ("<Velocity>0 " + travel / 10 + "</Velocity>").repeat(10)
                + "<Velocity>0 0</Velocity>".repeat(2) + "</Velocities>";
        return animation(
                type,
                "Standing",
                "",
                "",
                "<DirectAnimations><Link>" + link + "</Link><Link /></DirectAnimations><Pause><Hard>" + hard
                        + "</Hard><Soft>" + soft + "</Soft></Pause>"
                        + frames(12, 0, 0, 18).replaceFirst("<Velocities>.*</Velocities>", steps)
                        + attack(blow(8, "", 1, 8, 0, 0, limb), 0, limb + travel + 3));
    }

    private Body fighter(AnimationLibrary library, String settings, String attacks) {
        Body body = ring.add(0, library, MeleeXml.profile(settings, attacks, "", ""), false);
        body.setMind(Ring.fighting(body));
        return body;
    }

    @ParameterizedTest
    @CsvSource({
        "TRAMppp, 8, 0, '', false",
        "TRAMppp, 8, 0, Interruptible, false",
        "TRAMppp, 0, 8, '', false",
        "TRAMppk, 8, 0, '', true",
        "TRAMppk, 8, 0, Interruptible, true",
        "TRAMppp, 0, 0, '', true"
    })
    void aFollowUpNeedsADirectLinkAfterAPause(String link, int soft, int hard, String flags, boolean kicks) {
        AnimationLibrary library = Ring.library(
                "p", strike("Punch", "TRAMpp", 6, 0, 30, 0),
                "pp", strike("Punch2", link, soft, hard, 30, 0),
                "ppp", strike("Punch3", "", 0, 0, 30, 0),
                "ppk", strike("PPK", "", 0, 0, 30, 0));
        String combo = technique(10, flags, 500, "P, PP, PPK");
        Body body = fighter(library, "", combo);
        ring.dummy();
        ring.begin(8).play(26);

        assertThat(journal.count("A played PPK")).isEqualTo(kicks ? 1 : 0);
        assertThat(journal.count("A aborted NO_DIRECT_LINK")).isEqualTo(kicks ? 0 : 1);
        assertThat(ring.aiOf(body).history.isClean()).isEqualTo(!kicks);
        Technique written = Workspaces.of("m.xml", MeleeXml.profile("", combo, "", ""))
                .profiles(MeleeProfile.class)
                .get(0)
                .attacks()
                .get(0);
        assertThat(TechniqueAnalysis.of(written, library)
                        .unlinkedFollowUp()
                        .map(TechniqueAnalysis.UnlinkedFollowUp::index))
                .isEqualTo(kicks ? Optional.empty() : Optional.of(2));
    }

    @Test
    void anUnlinkedFollowUpIsDroppedWhenTheAttackEndsAndWipesThePenalties() {
        Body body =
                fighter(Ring.library("p", strike("Punch", "", 6, 0, 30, 0)), "", technique(10, "P, RandomStop 0, K"));
        ring.dummy();
        ring.begin(8).play(13);

        assertThat(journal.frameOf("A aborted NO_DIRECT_LINK")).isEqualTo(12);
        assertThat(ring.aiOf(body).table.weight(0))
                .as("no repeat penalty at the next pick")
                .isEqualTo(10 * 2);
    }

    /** With the target's radius of 2, the opener reaches 16 and the follow-up 12. */
    @ParameterizedTest
    @CsvSource({"15, true", "11.5, false"})
    void anInterruptibleFollowUpGetsNoCreditForTheOpenersTravel(double distance, boolean aborts) {
        fighter(
                Ring.library("p", strike("Punch", "", 0, 0, 9, 5), "pp", strike("Punch2", "", 0, 0, 10, 0)),
                "",
                technique(10, "Interruptible", 500, "P, PP"));
        ring.dummy();
        ring.begin(distance).play(14);

        assertThat(journal.frameOf("A played P")).isZero();
        assertThat(journal.frameOf(aborts ? "A aborted WOULD_MISS" : "A played PP"))
                .isEqualTo(aborts ? 1 : 12);
        assertThat(journal.lines).contains("A landed 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8  | P, PP                        | A aborted NOT_FACING
            25 | CloseForward 0 30 4, P, PP   | A played PP
            """)
    void aFollowUpAfterARunInIgnoresAMissByAngleAlone(double distance, String moves, String result) {
        Body body = ring.attacker(technique(10, "Interruptible", 500, moves));
        Body dummy = ring.dummy();
        ring.begin(distance).playUntil("A played P");
        dummy.placeAt(body.x() + 9, body.z());
        ring.play(25);

        assertThat(journal.lines).contains(result);
    }

    @Test
    void aFollowUpAfterARunWaitsThroughAMissByDistance() {
        ring.attacker(technique(10, "Interruptible", 500, "RunForward 8 60 4, R_K, R_K"));
        Body dummy = ring.dummy();
        ring.begin(50).playUntil("A played R_K");
        dummy.placeAt(0, 300);
        ring.play(30);

        assertThat(journal.count("A aborted")).isZero();
    }

    @Test
    void anAttackIsQueuedAtTheStartOfAPauseAndNotTestedAgain() {
        fighter(Ring.library("p", strike("Punch", "", 10, 0, 30, 0)), "", technique(10, "P"));
        Body enemy = ring.dummy();
        ring.begin(8).play(13);
        assertThat(journal.count("A chose")).isEqualTo(2);

        enemy.placeAt(0, 70);
        ring.play(9);
        assertThat(journal.count("A played P")).isEqualTo(1);
        ring.play(1);
        assertThat(journal.count("A played P")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"30, 0, BLOCKING", "0, 30, FREE"})
    void aFighterWithAQueuedAttackTakesNoGuardButBlocksInAnyPause(int soft, int hard, BodyActivity after) {
        Body body = fighter(Ring.library("p", strike("Punch", "", soft, hard, 30, 0)), "", technique(10, "P"));
        Body enemy = ring.add(1, AnimationLibrary.UNKNOWN, null, true);
        ring.begin(8).play(14).meleeSimulation.movesOf(enemy).attack(AttackType.P);
        ring.play(9);

        assertThat(journal.lines).contains("A blocked").doesNotContain("A guarded");
        assertThat(body.activity()).isEqualTo(after);
    }

    @Test
    void punchPunchKickNeverKicksInTheSampleGame() {
        var game = new FighterResolver(Workspaces.game());
        var events = new Journal();
        Fight fight = Matchup.compile(game.side("brawler"), game.side("guard_unarmed"), FightSettings.usual(1))
                .newFight(events);
        IntStream.range(0, 40).forEach(fight::run);

        assertThat(events.lines)
                .contains("A played PPP", "A aborted NO_DIRECT_LINK")
                .doesNotContain("A played PPK");
    }
}
