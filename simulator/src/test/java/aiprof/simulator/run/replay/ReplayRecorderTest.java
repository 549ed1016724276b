package aiprof.simulator.run.replay;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.setup.FiringRangeSetup;
import aiprof.simulator.world.senses.SightLevel;
import aiprof.simulator.world.senses.VisionField;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplayRecorderTest {
    private final FighterResolver resolver = new FighterResolver(Workspaces.game());
    private final Replay gunfight =
            ReplayRecorder.replay(resolver.side("sniper_plasma"), resolver.side("brawler"), FightSettings.usual(1), 1);

    @Test
    void aProjectileIsFollowedFromItsMuzzle() {
        Replay.ShotTrace shot = gunfight.shots().get(0);
        List<ProjectilePath.Passing> path = gunfight.flights().get(0).path();

        assertThat(path.get(0).frame()).isBetween(shot.frame(), shot.frame() + 1);
        assertThat(apart(path.get(0).position(), shot.muzzle())).isLessThan(20);
        assertThat(apart(
                        path.get(path.size() - 1).position(),
                        gunfight.bursts().get(0).position()))
                .isLessThan(20);
        assertThat(IntStream.range(1, path.size())
                        .map(index ->
                                path.get(index).frame() - path.get(index - 1).frame()))
                .isNotEmpty()
                .allMatch(gap -> gap >= 1 && gap <= 6);
    }

    @Test
    void aSnapshotSaysWhoIsArmedAndOnlyTheLivingLook() {
        List<FrameSnapshot.Figure> first = gunfight.snapshots().get(0).fighters();
        List<FrameSnapshot.Figure> last =
                gunfight.snapshots().get(gunfight.snapshots().size() - 1).fighters();

        assertThat(first).map(figure -> figure.gun().isPresent()).containsExactly(true, false);
        assertThat(first)
                .allMatch(figure ->
                        figure.gaze().orElseThrow().view() < gunfight.views().size());
        assertThat(last).allMatch(figure -> figure.gaze().isPresent() == figure.health() > 0);
        assertThat(gunfight.rim()).contains(400.0);
    }

    @Test
    void aViewEndsWhereSightEnds() {
        VisionField field = new VisionField(300, 100, 1, cosine(20), cosine(40.5), cosine(60), cosine(100.5));
        VisionOutline outline = VisionOutline.of(field);

        for (int degrees = 0; degrees <= 180; degrees++) {
            double reach = Math.max(
                    outline.central().get(degrees), outline.peripheral().get(degrees));
            assertThat(field.sight(reach + 0.1, cosine(degrees), 0, false)).isEqualTo(SightLevel.UNSEEN);
            assertThat(field.sight(Math.max(reach - 0.1, 0), cosine(degrees), 0, false) != SightLevel.UNSEEN)
                    .isEqualTo(reach > 0);
        }
    }

    @Test
    void aSessionOnTheRangeShowsTheShooterAndItsTarget() {
        FiringRangeSetup setup = FiringRangeSetup.compile(
                        resolver.fighter("guard_pistol"), FightSettings.usual(1), TargetMovementPattern.CROSS, 60)
                .at(100);
        Replay session = ReplayRecorder.session("guard", setup);

        assertThat(session.fighters()).map(Replay.Actor::name).containsExactly("guard", "target");
        assertThat(session.shots()).isNotEmpty().allMatch(shot -> shot.shooter() == 0);
        assertThat(session.rim()).isEmpty();
    }

    private static double cosine(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }

    private static double apart(FrameSnapshot.Spot one, FrameSnapshot.Spot other) {
        return Math.hypot(one.x() - other.x(), one.z() - other.z());
    }
}
