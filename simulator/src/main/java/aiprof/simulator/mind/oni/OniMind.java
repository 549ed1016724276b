package aiprof.simulator.mind.oni;

import aiprof.model.profile.game.AlertLevel;
import aiprof.simulator.mind.MindContext;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.GunfightAndAiListener;
import aiprof.simulator.world.arena.AlarmListener;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.senses.ContactTracker;
import aiprof.simulator.world.senses.EnemyContact;
import aiprof.simulator.world.senses.PerceivingMind;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.senses.StrongestStimulus;
import aiprof.simulator.world.senses.VisionField;
import aiprof.simulator.world.terrain.Vec3;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The game's AI. It chooses the fighter's current goal, and delegates each frame to that goal's state. */
public final class OniMind extends MindContext implements PerceivingMind, AlarmListener {
    /** The frames between two decisions. */
    public static final int TICK = 5;

    private enum Goal {
        JOB,
        PURSUIT,
        COMBAT,
        ALARM,
        AFTER_KILL,
        PANIC
    }

    final OniMindSpec spec;
    final ContactTracker contactTracker;

    private final Map<NonMeleeAnimationType, AnimationClip> clips = new EnumMap<>(NonMeleeAnimationType.class);
    private final StartingAwareness start;
    private final MeleeController melee;
    private final AiIdleJobState jobState;
    private final PursuitState state;
    private final PanicState panicState;
    private final AlarmRunBehavior alarm;
    private final AiCombatState combat;
    private final AfterKillState afterKill;
    private final Predicate<Body> knownAtStart = this::isKnownAtStart;
    private Goal goal = Goal.JOB;

    /** Whether it has left combat, and will take up another enemy only once it notices one afresh. */
    private boolean awaitsNews;

    /** The enemy that the current goal concerns. */
    private @Nullable EnemyContact subject;

    /** Takes control of a body, and gives it its weapon. */
    public OniMind(Body body, OniMindSpec spec, StartingAwareness start, MeleeController melee) {
        super(body);
        this.spec = spec;
        this.start = start;
        contactTracker = new ContactTracker(body, spec.senses(), this);
        this.melee = melee;
        var shooter = new AiShooter(this, spec.training());
        jobState = new AiIdleJobState(this);
        state = new PursuitState(this, jobState);
        panicState = new PanicState(this);
        alarm = new AlarmRunBehavior(this);
        combat = new AiCombatState(this, melee, shooter, alarm);
        afterKill = new AfterKillState(this, shooter);
        gun.equip(spec.loadout());
        gun.timeBy(spec.timings());
        body.setMind(this);
    }

    @Override
    public void reset() {
        start.orient(body);
        contactTracker.reset(knownAtStart);
        jobState.reset();
        state.setSent(false);
        panicState.reset();
        alarm.reset();
        combat.reset();
        melee.setPassive(spec.duties().nonCombatant());
        goal = Goal.JOB;
        subject = null;
        awaitsNews = false;
        if (spec.duties().nonCombatant()
                && contactTracker.nearestDefinite() != null
                && panicState.suffer(StimulusType.CENTRAL_SIGHT)) {
            goal = Goal.PANIC;
        }
    }

    @Override
    public void think() {

        StrongestStimulus strongestStimulus = contactTracker.strongestStimulus();
        StimulusType stimulus = strongestStimulus.stimulus();
        if (stimulus != null) {
            awaitsNews &= strongestStimulus.contact() == null;
            react(stimulus, strongestStimulus);
            strongestStimulus.clear();
        }
        if (goal != Goal.COMBAT
                && goal != Goal.ALARM
                && !awaitsNews
                && !spec.duties().nonCombatant()) {
            startCombat();
        }
        if (goal == Goal.COMBAT && subject != null) {
            fight(subject);
            contactTracker.update(ContactTracker.Vigilance.IN_COMBAT);
            sleepWhileLocked();
        } else {
            melee.leave();
            combat.idle();
            carryOn();
            boolean watchful = goal == Goal.PURSUIT || jobState.isGlancing();
            contactTracker.update(watchful ? ContactTracker.Vigilance.WATCHFUL : ContactTracker.Vigilance.ORDINARY);
        }
    }

    @Override
    public void hurt(Body attacker, DamageSource source, int damage) {
        contactTracker.feel(attacker, source);
        combat.hurt(attacker, source, damage);
        alarm.hurt(damage);
    }

    @Override
    public double earshot() {
        return spec.senses().earshot();
    }

    @Override
    public void hear(StimulusType sound, Body source, double x, double z) {
        contactTracker.hear(sound, source, x, z);
    }

    @Override
    public void hearClash(StimulusType sound, Body maker, @Nullable Body other, double x, double z) {
        contactTracker.hearClash(sound, maker, other);
    }

    @Override
    public void hearAlarm(int groups, boolean summoned, Body enemy, double x, double z) {
        if (summoned || (groups & spec.duties().alarmGroups()) != 0) {
            did(AiEventType.HEARD_ALARM);
            if (summoned) {
                state.setSent(true);
            }
            contactTracker.hear(StimulusType.ALARM, enemy, x, z);
        }
    }

    @Override
    public VisionField visionField() {
        return spec.senses().vision();
    }

    @Override
    public Vec3 lookDirection(Vec3 result) {
        boolean aiming = goal == Goal.COMBAT && combat.isGunRaised() && body.isFree();
        return aiming ? result.set(gun.aim()) : result.set(body.facingX(), 0, body.facingZ());
    }

    /** An alarm run counts as combat. */
    public boolean isInCombat() {
        return goal == Goal.COMBAT || goal == Goal.ALARM;
    }

    public boolean isDodgingGunfire() {
        return goal == Goal.COMBAT && combat.isDodging();
    }

    public AiStatus aiStatus() {
        if (goal == Goal.PANIC) {
            return AiStatus.COWERING;
        }
        if (goal == Goal.COMBAT && combat.isInMelee()) {
            return AiStatus.IN_MELEE;
        }
        if (spec.loadout().weapon() != null && !gun.isUsable()) {
            return AiStatus.OUT_OF_AMMUNITION;
        }
        if (goal != Goal.COMBAT && goal != Goal.ALARM) {
            return AiStatus.UNAWARE;
        }
        return combat.isGunRaised() ? AiStatus.SHOOTING : AiStatus.KEEPING_ITS_DISTANCE;
    }

    /** Whether it can start an animation on this frame. */
    boolean canGesture() {
        return body.isFree()
                && !body.locomotion().isAirborne()
                && !body.playback().hasQueued();
    }

    void play(NonMeleeAnimationType animation) {
        body.play(clip(animation), animation.activity());
        SoundPropagation.evade(body, clip(animation));
    }

    /** Plays an animation in a form that was made for the occasion. */
    void play(NonMeleeAnimationType animation, AnimationClip form) {
        clips.put(animation, form);
        play(animation);
    }

    /** Whether the animation is playing or queued. */
    boolean isPlaying(NonMeleeAnimationType animation) {
        AnimationClip playing = body.playback().clip();
        return playing != null
                ? playing == clips.get(animation)
                : body.playback().hasQueued();
    }

    /** Whether the animation has played up to the frame on which it takes effect. */
    boolean hasReachedAction(NonMeleeAnimationType animation) {
        return body.playback().clip() == clip(animation)
                && body.playback().played() >= animation.actionFrame(spec.timings(), fight.assumptions());
    }

    private AnimationClip clip(NonMeleeAnimationType animation) {
        AnimationClip clip = clips.get(animation);
        if (clip == null) {
            clip = animation.clip(spec.timings(), fight.assumptions());
            clips.put(animation, clip);
        }
        return clip;
    }

    private boolean isKnownAtStart(Body enemy) {
        return start.isAware(body.side()) && body.isAlive() && enemy.isAlive();
    }

    private void react(StimulusType stimulus, StrongestStimulus strongestStimulus) {
        EnemyContact contact = strongestStimulus.contact();
        if (spec.duties().nonCombatant() && panicState.suffer(stimulus)) {
            goal = Goal.PANIC;
            return;
        }
        if (strongestStimulus.isStartling() && canGesture()) {
            play(NonMeleeAnimationType.STARTLE);
            fight.listener()
                    .did(
                            now(),
                            body.index(),
                            AiEventType.STARTLED,
                            contact == null
                                    ? GunfightAndAiListener.NOBODY
                                    : contact.body().index());
        }
        if (goal == Goal.COMBAT || goal == Goal.ALARM) {
            return;
        }
        // The AI decides when the first glance ends, however often it glimpses the enemy meanwhile.
        boolean deciding = goal == Goal.PURSUIT && state.isGlancing();
        if (deciding && !contactTracker.alertness().isAtLeast(AlertLevel.Medium)) {
            return;
        }
        jobState.glanceAt(strongestStimulus.x(), strongestStimulus.z(), stimulus.glanceFrames());
        if (contact != null && !contact.isFought() && !spec.duties().nonCombatant()) {
            pursue(contact);
        }
    }

    private boolean pursue(EnemyContact contact) {
        if (!state.start(contact, goal == Goal.PURSUIT)) {
            return false;
        }
        goal = Goal.PURSUIT;
        subject = contact;
        return true;
    }

    private boolean startCombat() {
        EnemyContact enemy = contactTracker.nearestToFight();
        if (enemy == null) {
            return false;
        }
        if (goal != Goal.COMBAT) {
            goal = Goal.COMBAT;
            contactTracker.alertness().enterCombat();
            combat.enter();
        }
        engage(enemy);
        return true;
    }

    private void engage(EnemyContact enemy) {
        subject = enemy;
        combat.engage(enemy);
    }

    private void fight(EnemyContact enemy) {
        if (!enemy.body().isAlive() || !enemy.isFought()) {
            endFight(enemy);
            return;
        }
        EnemyContact target = combat.preferredTarget(enemy);
        if (target != enemy) {
            engage(target);
        }
        if (combat.think(target) == AiCombatState.Result.RUN_FOR_ALARM) {
            runForAlarm();
        }
    }

    private void sleepWhileLocked() {
        if (goal == Goal.COMBAT && subject != null && subject.isDefinite() && combat.isLockedInMelee(subject.body())) {
            body.wakeUp()
                    .sleepUntil(Math.min(now() + body.playback().lockedFrames(), contactTracker.nextUpdateInCombat()));
        }
    }

    private void endFight(EnemyContact enemy) {
        boolean killed = !enemy.body().isAlive();
        if (!killed) {
            did(AiEventType.LOST, enemy.body());
        }
        if (!killed && spec.habits().turnsToNextEnemy() && startCombat()) {
            return;
        }
        awaitsNews = true;
        contactTracker.alertness().leaveCombat();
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
            jobState.think();
        } else if (goal == Goal.PANIC ? !panicState.think() : subject == null || !seeTo(subject)) {
            returnToJob();
        }
    }

    /** Runs one frame of a goal that concerns one enemy; false once the goal is over. */
    private boolean seeTo(EnemyContact enemy) {
        if (goal == Goal.AFTER_KILL) {
            return afterKill.think(enemy.body());
        }
        if (goal == Goal.ALARM) {
            return alarm.run(enemy) || startCombat() || pursue(enemy);
        }
        PursuitState.Result result = state.think(enemy);
        if (result == PursuitState.Result.FIND_ALARM && alarm.findConsole()) {
            runForAlarm();
            return true;
        }
        return result == PursuitState.Result.CARRY_ON;
    }

    private void runForAlarm() {
        goal = Goal.ALARM;
        alarm.start();
    }

    private void returnToJob() {
        goal = Goal.JOB;
        jobState.resume();
    }
}
