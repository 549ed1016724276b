package aiprof.simulator.oni;

import aiprof.model.game.AlertLevel;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.core.HandToHand;
import aiprof.simulator.core.Mind;
import aiprof.simulator.events.CombatListener;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.Marksman;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.oni.agent.Agent;
import aiprof.simulator.oni.agent.Gesture;
import aiprof.simulator.oni.combat.AlarmRun;
import aiprof.simulator.oni.combat.Combat;
import aiprof.simulator.oni.duty.AfterKill;
import aiprof.simulator.oni.duty.Chase;
import aiprof.simulator.oni.duty.Cowering;
import aiprof.simulator.oni.duty.Routine;
import aiprof.simulator.oni.spec.OniSpec;
import aiprof.simulator.senses.Awareness;
import aiprof.simulator.senses.Contact;
import aiprof.simulator.senses.News;
import aiprof.simulator.senses.Perceiver;
import aiprof.simulator.senses.Sounds;
import aiprof.simulator.senses.Start;
import aiprof.simulator.senses.Stimulus;
import aiprof.simulator.senses.VisionField;
import aiprof.simulator.site.AlarmListener;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The game's AI. It chooses the fighter's current goal, and delegates each frame to that goal's state. */
public final class OniMind implements Mind, Perceiver, AlarmListener {
    private enum Goal {
        JOB,
        PURSUIT,
        COMBAT,
        ALARM,
        AFTER_KILL,
        PANIC
    }

    private final Agent agent;
    private final Body body;
    private final Awareness awareness;
    private final Start start;

    private final HandToHand melee;
    private final Routine routine;
    private final Chase chase;
    private final Cowering cowering;
    private final AlarmRun alarm;
    private final Combat combat;
    private final AfterKill afterKill;
    private final Predicate<Body> knownAtStart = this::isKnownAtStart;
    private Goal goal = Goal.JOB;

    /** The enemy that the current goal concerns. */
    private @Nullable Contact subject;

    /** Takes control of a body, and gives it its weapon. */
    public OniMind(Body body, OniSpec spec, Start start, HandToHand melee) {
        this.body = body;
        this.start = start;
        agent = new Agent(body, spec, this);
        awareness = agent.awareness;
        this.melee = melee;
        Sounds.of(agent.fight);
        var marksman = new Marksman(body, spec.training());
        routine = new Routine(agent);
        chase = new Chase(agent, routine);
        cowering = new Cowering(agent);
        alarm = new AlarmRun(agent);
        combat = new Combat(agent, melee, marksman, alarm);
        afterKill = new AfterKill(agent, marksman);
        agent.gun.equip(spec.loadout());
        agent.gun.timeBy(spec.timings());
        body.setMind(this);
    }

    @Override
    public void reset() {
        start.orient(body);
        awareness.reset(knownAtStart);
        routine.reset();
        chase.setSent(false);
        cowering.reset();
        alarm.reset();
        combat.reset();
        melee.setPassive(agent.spec.duties().nonCombatant());
        goal = Goal.JOB;
        subject = null;
        if (agent.spec.duties().nonCombatant()
                && awareness.nearestDefinite() != null
                && cowering.suffer(Stimulus.CENTRAL_SIGHT)) {
            goal = Goal.PANIC;
        }
    }

    @Override
    public void think() {
        if (goal == Goal.COMBAT && subject != null && combat.isLockedInMelee(subject.body())) {
            return;
        }
        News news = awareness.news();
        Stimulus stimulus = news.stimulus();
        if (stimulus != null) {
            react(stimulus, news);
            news.clear();
        }
        if (goal != Goal.COMBAT && goal != Goal.ALARM && !agent.spec.duties().nonCombatant()) {
            startCombat();
        }
        if (goal == Goal.COMBAT && subject != null) {
            fight(subject);
            awareness.update(Awareness.Vigilance.IN_COMBAT);
        } else {
            combat.idle();
            carryOn();
            boolean watchful = goal == Goal.PURSUIT || routine.isGlancing();
            awareness.update(watchful ? Awareness.Vigilance.WATCHFUL : Awareness.Vigilance.ORDINARY);
        }
    }

    @Override
    public void hurt(Body attacker, DamageSource source, int damage) {
        awareness.feel(attacker);
        combat.hurt(damage);
        alarm.hurt(damage);
    }

    @Override
    public double earshot() {
        return agent.spec.senses().earshot();
    }

    @Override
    public boolean isListening() {
        return goal != Goal.COMBAT || agent.fight.size() > 2;
    }

    @Override
    public void hear(Stimulus sound, Body source, double x, double z) {
        awareness.hear(sound, source, x, z);
    }

    @Override
    public void hearAlarm(int groups, boolean summoned, Body enemy, double x, double z) {
        if (summoned || (groups & agent.spec.duties().alarmGroups()) != 0) {
            agent.did(Deed.HEARD_ALARM);
            if (summoned) {
                chase.setSent(true);
            }
            awareness.hear(Stimulus.ALARM, enemy, x, z);
        }
    }

    @Override
    public VisionField visionField() {
        return agent.spec.senses().vision();
    }

    @Override
    public Vec3 lookDirection(Vec3 result) {
        boolean aiming = goal == Goal.COMBAT && combat.isGunRaised() && body.isFree();
        return aiming ? result.set(agent.gun.aim()) : result.set(body.facingX(), 0, body.facingZ());
    }

    @Override
    public boolean isHidden() {
        return combat.isHidden();
    }

    public Standing standing() {
        if (goal == Goal.PANIC) {
            return Standing.COWERING;
        }
        if (goal == Goal.COMBAT && combat.isInMelee()) {
            return Standing.IN_MELEE;
        }
        if (agent.spec.loadout().weapon() != null && !agent.gun.isUsable()) {
            return Standing.OUT_OF_AMMUNITION;
        }
        if (goal != Goal.COMBAT && goal != Goal.ALARM) {
            return Standing.UNAWARE;
        }
        return combat.isGunRaised() ? Standing.SHOOTING : Standing.KEEPING_ITS_DISTANCE;
    }

    private boolean isKnownAtStart(Body enemy) {
        return start.isAware(body.side()) && body.isAlive() && enemy.isAlive();
    }

    private void react(Stimulus stimulus, News news) {
        Contact contact = news.contact();
        if (agent.spec.duties().nonCombatant() && cowering.suffer(stimulus)) {
            goal = Goal.PANIC;
            return;
        }
        if (news.isStartling() && agent.canGesture()) {
            agent.play(Gesture.STARTLE);
            agent.fight
                    .listener()
                    .did(
                            agent.now(),
                            body.index(),
                            Deed.STARTLED,
                            contact == null
                                    ? CombatListener.NOBODY
                                    : contact.body().index());
        }
        if (goal == Goal.COMBAT || goal == Goal.ALARM) {
            return;
        }
        // The AI decides when the first glance ends, however often it glimpses the enemy meanwhile.
        boolean deciding = goal == Goal.PURSUIT && chase.isGlancing();
        if (deciding && !awareness.alertness().isAtLeast(AlertLevel.Medium)) {
            return;
        }
        routine.glanceAt(news.x(), news.z(), stimulus.glanceFrames());
        if (contact != null && !contact.isDefinite() && !agent.spec.duties().nonCombatant()) {
            pursue(contact);
        }
    }

    private boolean pursue(Contact contact) {
        if (!chase.start(contact, goal == Goal.PURSUIT)) {
            return false;
        }
        goal = Goal.PURSUIT;
        subject = contact;
        return true;
    }

    private boolean startCombat() {
        Contact enemy = awareness.nearestDefinite();
        if (enemy == null) {
            return false;
        }
        if (goal != Goal.COMBAT) {
            goal = Goal.COMBAT;
            awareness.alertness().enterCombat();
            combat.enter();
        }
        engage(enemy);
        return true;
    }

    private void engage(Contact enemy) {
        subject = enemy;
        combat.engage(enemy);
    }

    private void fight(Contact enemy) {
        if (!enemy.body().isAlive() || !enemy.isDefinite()) {
            endFight(enemy);
            return;
        }
        Contact target = combat.preferredTarget(enemy);
        if (target != enemy) {
            engage(target);
        }
        if (combat.think(target) == Combat.Result.RUN_FOR_ALARM) {
            runForAlarm();
        }
    }

    private void endFight(Contact enemy) {
        boolean killed = !enemy.body().isAlive();
        if (!killed) {
            agent.did(Deed.LOST, enemy.body());
        }
        if (startCombat()) {
            return;
        }
        awareness.alertness().leaveCombat();
        alarm.reset();
        if (killed) {
            goal = Goal.AFTER_KILL;
            afterKill.start(enemy.body(), combat.isInMelee());
        } else if (!pursue(enemy)) {
            returnToJob();
        }
    }

    private void carryOn() {
        if (goal == Goal.JOB) {
            routine.think();
        } else if (goal == Goal.PANIC ? !cowering.think() : subject == null || !seeTo(subject)) {
            returnToJob();
        }
    }

    /** Runs one frame of a goal that concerns one enemy; false once the goal is over. */
    private boolean seeTo(Contact enemy) {
        if (goal == Goal.AFTER_KILL) {
            return afterKill.think(enemy.body());
        }
        if (goal == Goal.ALARM) {
            return alarm.run(enemy) || startCombat() || pursue(enemy);
        }
        Chase.Result result = chase.think(enemy);
        if (result == Chase.Result.FIND_ALARM && alarm.findConsole()) {
            runForAlarm();
            return true;
        }
        return result == Chase.Result.CARRY_ON;
    }

    private void runForAlarm() {
        goal = Goal.ALARM;
        alarm.start();
    }

    private void returnToJob() {
        goal = Goal.JOB;
        routine.resume();
    }
}
