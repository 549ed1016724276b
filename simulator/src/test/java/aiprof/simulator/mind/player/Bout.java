package aiprof.simulator.mind.player;

import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.setup.CompiledFighter;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.gun.GunsAndProjectilesSimulation;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A player at the origin, facing +z, whose input the test gives. Its enemies do only what the test tells them. */
final class Bout {
    static final FighterResolver GAME = new FighterResolver(Workspaces.armoury());

    final Diary diary = new Diary();
    final Fight fight;
    final Body body;
    final PlayerMind mind;
    final PlayerInputRules controls;

    private final FightSettings settings = FightSettings.usual(1);
    private final List<Runnable> placings = new ArrayList<>();

    Bout(String player, String... changes) {
        fight = new Fight(
                new FightConditions(1, 60, settings.difficulty(), settings.assumptions()),
                new OpenFloorTerrain(settings.assumptions()),
                diary);
        body = compile(player, changes).enter(fight, 0, StartingAwareness.AWARE);
        mind = (PlayerMind) body.mind();
        controls = mind.controls;
        place(body, 0, 0, 0);
    }

    /** Adds an enemy at an angle to the player's left, facing the player. */
    Body enemy(String name, double distance, double degrees, String... changes) {
        CompiledFighter compiled = compile(name, changes);
        Body enemy = compiled.combatant().enter(fight, 1);
        GunsAndProjectilesSimulation.of(fight).gun(enemy).equip(compiled.mind().loadout());
        place(enemy, distance * SimMath.sinDegrees(degrees), distance * SimMath.cosDegrees(degrees), degrees + 180);
        return enemy;
    }

    /** Begins with the controls in the test's hands. */
    Bout begin() {
        body.setMind(controls::carryOutPress);
        return beginUnaided();
    }

    /** Begins with the player's own mind at the controls. */
    Bout beginUnaided() {
        fight.begin(0);
        placings.forEach(Runnable::run);
        mind.reset();
        return this;
    }

    Bout play(int frames) {
        return play(frames, () -> {});
    }

    /** Gives the same orders before each frame. */
    Bout play(int frames, Runnable orders) {
        for (int frame = 0; frame < frames; frame++) {
            orders.run();
            fight.step();
        }
        return this;
    }

    /** The moves that the player has started. */
    List<String> moves() {
        return diary.moves.stream()
                .filter(move -> move.startsWith("0 "))
                .map(move -> move.substring(2))
                .toList();
    }

    /** The blows that have hurt anyone. */
    long blows() {
        return diary.losses.stream()
                .filter(loss -> loss.source() == DamageSource.BLOW)
                .count();
    }

    MeleeMovePlayer movesOf(Body other) {
        return MeleeSimulation.of(fight).movesOf(other);
    }

    /** The angle from +z to the player's facing, leftwards. */
    double facing() {
        return SimMath.atanDegrees(body.facingX(), body.facingZ());
    }

    static int lost(Body other) {
        return other.healthAndShields().lost();
    }

    private CompiledFighter compile(String name, String... changes) {
        return CompiledFighter.of(
                GAME.side(name, Stream.of(changes).map(FieldAssignment::parse).toList())
                        .get(0),
                settings);
    }

    private void place(Body placed, double x, double z, double facing) {
        placings.add(() -> {
            placed.placeAt(x, z);
            placed.face(SimMath.sinDegrees(facing), SimMath.cosDegrees(facing));
        });
    }
}
