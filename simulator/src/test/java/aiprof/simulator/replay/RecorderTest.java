package aiprof.simulator.replay;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.Workspaces;
import aiprof.simulator.range.TargetPattern;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.senses.Sight;
import aiprof.simulator.senses.VisionField;
import aiprof.simulator.setup.Drill;
import aiprof.simulator.setup.Setting;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecorderTest {
    private final Roster roster = new Roster(Workspaces.game());
    private final Replay gunfight =
            Recorder.replay(roster.side("sniper_plasma"), roster.side("brawler"), Setting.usual(1), 1);

    @Test
    void aProjectileIsFollowedFromItsMuzzle() {
        Replay.ShotTrace shot = gunfight.shots().get(0);
        List<Flight.Passing> path = gunfight.flights().get(0).path();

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
        List<Snapshot.Figure> first = gunfight.snapshots().get(0).fighters();
        List<Snapshot.Figure> last =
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
        View view = View.of(field);

        for (int degrees = 0; degrees <= 180; degrees++) {
            double reach =
                    Math.max(view.central().get(degrees), view.peripheral().get(degrees));
            assertThat(field.sight(reach + 0.1, cosine(degrees), 0, false)).isEqualTo(Sight.UNSEEN);
            assertThat(field.sight(Math.max(reach - 0.1, 0), cosine(degrees), 0, false) != Sight.UNSEEN)
                    .isEqualTo(reach > 0);
        }
    }

    @Test
    void aSessionOnTheRangeShowsTheShooterAndItsTarget() {
        Drill drill = Drill.compile(roster.fighter("guard_pistol"), Setting.usual(1), TargetPattern.CROSS, 60)
                .at(100);
        Replay session = Recorder.session("guard", drill);

        assertThat(session.fighters()).map(Replay.Actor::name).containsExactly("guard", "target");
        assertThat(session.shots()).isNotEmpty().allMatch(shot -> shot.shooter() == 0);
        assertThat(session.rim()).isEmpty();
    }

    private static double cosine(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }

    private static double apart(Snapshot.Spot one, Snapshot.Spot other) {
        return Math.hypot(one.x() - other.x(), one.z() - other.z());
    }
}
