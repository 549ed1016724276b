package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.arena.FloorPlan.Console;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.senses.EnemyContact;
import org.jspecify.annotations.Nullable;

/** A run for an alarm console, with the breaks that the runner takes to fight. */
final class AlarmRunBehavior {
    private static final double CONSOLE_REACH = 8;

    private final OniMind mind;
    private final ArenaFeatures features;
    private final CompiledCombatProfile.AlarmRules rules;
    private @Nullable Console console;
    private long damageTaken;
    private boolean brokenOff;
    private int provokedFrame;
    private boolean atConsole;

    AlarmRunBehavior(OniMind mind) {
        this.mind = mind;
        features = ArenaFeatures.of(mind.fight);
        rules = mind.spec.combat().alarm();
    }

    void reset() {
        brokenOff = false;
    }

    void hurt(int damage) {
        damageTaken += damage;
        provokedFrame = mind.now();
    }

    /** Picks the console to run for; false if there is none. Nothing remembers that a run was broken off. */
    boolean findConsole() {
        console = features.nearestConsole(mind.body, rules.searchDistance());
        return console != null;
    }

    void start() {
        damageTaken = 0;
        brokenOff = false;
        atConsole = false;
        mind.did(AiEventType.RAN_FOR_ALARM);
    }

    /** Runs for one frame, to raise the alarm about an enemy. Returns false once the run is over or broken off. */
    boolean run(EnemyContact about) {
        if (console == null || !features.isUnused(console)) {
            atConsole = false;
            return findConsole();
        }
        EnemyContact enemy = mind.contactTracker.nearestDefinite();
        if (enemy != null && isProvokedBy(enemy.body())) {
            brokenOff = true;
            provokedFrame = mind.now();
            mind.did(AiEventType.BROKE_OFF_ALARM_RUN, enemy.body());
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
        if (enemyDistance < rules.attackDistance() || mind.body.isDown()) {
            provokedFrame = mind.now();
        }
        brokenOff = enemyDistance < rules.attackDistance()
                || (enemyDistance <= rules.ignoreDistance()
                        && (rules.fightFrames() == 0 || mind.now() - provokedFrame < rules.fightFrames()));
        return !brokenOff && findConsole();
    }

    private boolean isProvokedBy(Body enemy) {
        double distance = mind.body.distanceTo(enemy);
        boolean floored = rules.fightsWhenKnockedDown() && mind.body.isDown();
        return distance < rules.ignoreDistance()
                && (distance < rules.attackDistance() || damageTaken >= rules.damageThreshold() || floored);
    }

    private boolean approach(Console goal) {
        if (mind.distanceTo(goal.at().x(), goal.at().z()) > CONSOLE_REACH) {
            return mind.goTo(goal.at().x(), goal.at().z(), true);
        }
        if (mind.canGesture()) {
            mind.play(NonMeleeAnimationType.USE_CONSOLE);
            atConsole = true;
        }
        return true;
    }

    private boolean use(Console goal, EnemyContact about) {
        if (mind.hasReachedAction(NonMeleeAnimationType.USE_CONSOLE)) {
            features.raiseAlarm(goal, mind.body, about.body(), about.x(), about.z());
            return false;
        }
        atConsole = mind.isPlaying(NonMeleeAnimationType.USE_CONSOLE);
        return true;
    }
}
