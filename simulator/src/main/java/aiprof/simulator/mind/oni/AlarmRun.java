package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.arena.FloorPlan.Console;
import aiprof.simulator.world.AiEvent;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.senses.EnemyContact;
import org.jspecify.annotations.Nullable;

/** A run for an alarm console, with the breaks that the runner takes to fight. */
final class AlarmRun {
    private static final double CONSOLE_REACH = 8;

    private final OniMindContext oniMindContext;
    private final ArenaFeatures arenaFeatures;
    private final CompiledCombatProfile.AlarmRules rules;
    private @Nullable Console console;
    private long damageTaken;
    private boolean brokenOff;
    private int provokedFrame;
    private boolean atConsole;

    public AlarmRun(OniMindContext oniMindContext) {
        this.oniMindContext = oniMindContext;
        arenaFeatures = ArenaFeatures.of(oniMindContext.fight);
        rules = oniMindContext.spec.combat().alarm();
    }

    public void reset() {
        brokenOff = false;
    }

    public void hurt(int damage) {
        damageTaken += damage;
        provokedFrame = oniMindContext.now();
    }

    /** Picks the console to run for; false if there is none, or the AI has broken off to fight. */
    public boolean findConsole() {
        console = brokenOff ? null : arenaFeatures.nearestConsole(oniMindContext.body, rules.searchDistance());
        return console != null;
    }

    public void start() {
        damageTaken = 0;
        atConsole = false;
        oniMindContext.did(AiEvent.RAN_FOR_ALARM);
    }

    /** Runs for one frame, to raise the alarm about an enemy. Returns false once the run is over or broken off. */
    public boolean run(EnemyContact about) {
        if (console == null || !arenaFeatures.isUnused(console)) {
            atConsole = false;
            return findConsole();
        }
        EnemyContact enemy = oniMindContext.contactTracker.nearestDefinite();
        if (enemy != null && isProvokedBy(enemy.body())) {
            brokenOff = true;
            provokedFrame = oniMindContext.now();
            oniMindContext.did(AiEvent.BROKE_OFF_ALARM_RUN, enemy.body());
            return false;
        }
        if (about.isDefinite()) {
            about.locate(about.body().x(), about.body().z());
        }
        return atConsole ? use(console, about) : approach(console);
    }

    /** On a combat decision tick: whether to resume an interrupted alarm run. */
    boolean shouldResume(double enemyDistance) {
        if (!brokenOff) {
            return false;
        }
        if (enemyDistance < rules.attackDistance() || oniMindContext.body.isDown()) {
            provokedFrame = oniMindContext.now();
        }
        brokenOff = enemyDistance <= rules.ignoreDistance()
                && (rules.fightFrames() == 0 || oniMindContext.now() - provokedFrame < rules.fightFrames());
        return findConsole();
    }

    private boolean isProvokedBy(Body enemy) {
        double distance = oniMindContext.body.distanceTo(enemy);
        boolean floored = rules.fightsWhenKnockedDown() && oniMindContext.body.isDown();
        return distance < rules.ignoreDistance()
                && (distance < rules.attackDistance() || damageTaken >= rules.damageThreshold() || floored);
    }

    private boolean approach(Console goal) {
        if (oniMindContext.distanceTo(goal.at().x(), goal.at().z()) > CONSOLE_REACH) {
            return oniMindContext.goTo(goal.at().x(), goal.at().z(), true);
        }
        if (oniMindContext.canGesture()) {
            oniMindContext.play(NonCombatAnimation.USE_CONSOLE);
            atConsole = true;
        }
        return true;
    }

    private boolean use(Console goal, EnemyContact about) {
        if (oniMindContext.body.isFree()) {
            arenaFeatures.raiseAlarm(goal, oniMindContext.body, about.body(), about.x(), about.z());
            return false;
        }
        atConsole = oniMindContext.isPlaying(NonCombatAnimation.USE_CONSOLE);
        return true;
    }
}
