package aiprof.simulator.oni.combat;

import aiprof.model.arena.FloorPlan.Console;
import aiprof.simulator.core.Body;
import aiprof.simulator.events.Deed;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.agent.Gesture;
import aiprof.simulator.oni.spec.CombatSpec;
import aiprof.simulator.senses.Contact;
import aiprof.simulator.site.Site;
import org.jspecify.annotations.Nullable;

/** A run for an alarm console, with the breaks that the runner takes to fight. */
public final class AlarmRun {
    private static final double CONSOLE_REACH = 8;

    private final Agent agent;
    private final Site site;
    private final CombatSpec.AlarmRules rules;
    private @Nullable Console console;
    private long damageTaken;
    private boolean brokenOff;
    private int provokedFrame;
    private boolean atConsole;

    public AlarmRun(Agent agent) {
        this.agent = agent;
        site = Site.of(agent.fight);
        rules = agent.spec.combat().alarm();
    }

    public void reset() {
        brokenOff = false;
    }

    public void hurt(int damage) {
        damageTaken += damage;
        provokedFrame = agent.now();
    }

    /** Picks the console to run for; false if there is none, or the AI has broken off to fight. */
    public boolean findConsole() {
        console = brokenOff ? null : site.nearestConsole(agent.body, rules.searchDistance());
        return console != null;
    }

    public void start() {
        damageTaken = 0;
        atConsole = false;
        agent.did(Deed.RAN_FOR_ALARM);
    }

    /** Runs for one frame, to raise the alarm about an enemy. Returns false once the run is over or broken off. */
    public boolean run(Contact about) {
        if (console == null || !site.isUnused(console)) {
            atConsole = false;
            return findConsole();
        }
        Contact enemy = agent.awareness.nearestDefinite();
        if (enemy != null && isProvokedBy(enemy.body())) {
            brokenOff = true;
            provokedFrame = agent.now();
            agent.did(Deed.BROKE_OFF_ALARM_RUN, enemy.body());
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
        if (enemyDistance < rules.attackDistance() || agent.body.isDown()) {
            provokedFrame = agent.now();
        }
        brokenOff = enemyDistance <= rules.ignoreDistance()
                && (rules.fightFrames() == 0 || agent.now() - provokedFrame < rules.fightFrames());
        return findConsole();
    }

    private boolean isProvokedBy(Body enemy) {
        double distance = agent.body.distanceTo(enemy);
        boolean floored = rules.fightsWhenKnockedDown() && agent.body.isDown();
        return distance < rules.ignoreDistance()
                && (distance < rules.attackDistance() || damageTaken >= rules.damageThreshold() || floored);
    }

    private boolean approach(Console goal) {
        if (agent.distanceTo(goal.at().x(), goal.at().z()) > CONSOLE_REACH) {
            return agent.goTo(goal.at().x(), goal.at().z(), true);
        }
        if (agent.canGesture()) {
            agent.play(Gesture.USE_CONSOLE);
            atConsole = true;
        }
        return true;
    }

    private boolean use(Console goal, Contact about) {
        if (agent.body.isFree()) {
            site.raiseAlarm(goal, agent.body, about.body(), about.x(), about.z());
            return false;
        }
        atConsole = agent.isPlaying(Gesture.USE_CONSOLE);
        return true;
    }
}
