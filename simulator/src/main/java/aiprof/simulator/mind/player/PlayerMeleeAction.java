package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.partner.PartnerMeleeSettings;
import aiprof.simulator.mind.partner.PartnerActionExecutor;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A person's side of a fist fight: which move to try next, and when. */
final class PlayerMeleeAction implements PartnerActionExecutor {
    /** Between attacks it comes no nearer than this, unless the enemy is down or has a gun. */
    private static final double WAITING_DISTANCE = 18;

    private static final double STANDING_OVER = 12;

    /** From beyond this it may open with a running attack. */
    private static final double RUN_UP = 30;

    /** For so many frames after an attack on it has passed, it strikes back without its pause. */
    private static final int COUNTER_FRAMES = 30;

    /** In mixed play, it thinks of another move after trying for one this long. */
    private static final int PATIENCE = 45;

    private final PlayerMind mind;
    private final Body body;
    private final PartnerMeleeSettings skill;
    private final PlayerRepertoire repertoire;
    private final PlayerDefenceBehavior defence;
    private final PlayerMoveExecutor delivery;
    private final boolean shoots;
    private final boolean mayThrow;

    /** Both are null in mixed play. */
    private final PlayerStrategy.@Nullable Kind strategy;

    private final @Nullable PlayerMove onlyMove;

    private @Nullable PlayerMove move;
    private double error;
    private boolean mindsItsFlanks;
    private boolean letsThemCome;
    private int readyFrame;
    private int tried;
    private int defendedFrame;
    private @Nullable Body floored;
    private int enemyDownFrame;

    PlayerMeleeAction(PlayerMind mind, PlayerSpec spec) {
        this.mind = mind;
        body = mind.body;
        skill = mind.file.brawling();
        repertoire = spec.repertoire();
        PlayStyle style = spec.style();
        Optional<PlayerStrategy> only = style.only().filter(each -> !each.shoots());
        strategy = only.map(PlayerStrategy::kind).orElse(null);
        onlyMove = only.flatMap(repertoire::moveFor).orElse(null);
        shoots = style.allows(PlayerRestriction.SHOOT);
        mayThrow = style.allows(PlayerRestriction.THROW);
        defence = new PlayerDefenceBehavior(mind, style);
        // One who lives by knockdowns opens from the edge of its reach, so as to strike first.
        PlayerStrategy.Spacing spacing = strategy == PlayerStrategy.Kind.GETUP
                ? PlayerStrategy.Spacing.FAR
                : only.map(PlayerStrategy::spacing).orElse(PlayerStrategy.Spacing.USUAL);
        delivery = new PlayerMoveExecutor(mind, spacing, only.isEmpty() || !mayThrow);
    }

    @Override
    public void start() {
        mind.did(AiEventType.CLOSED_TO_MELEE, mind.enemy().body);
        defence.reset();
        delivery.dropCombo();
        move = null;
        defendedFrame = SimMath.LONG_AGO;
        floored = null;
    }

    @Override
    public void act() {
        Body enemy = mind.footwork.mostPressing(mind.enemy().body);
        mind.controls.lookAt(enemy.x(), enemy.z());
        if (enemy.isDown()) {
            floored = enemy;
            enemyDownFrame = mind.now();
        }
        if (mind.controls.hasPress() || body.playback().hasQueued()) {
            return;
        }
        if (delivery.hasFollowUp()) {
            if (strategy == PlayerStrategy.Kind.REPEAT
                    || (!delivery.followUpWouldMiss(enemy)
                            && (strategy != null || mind.habits.roll(skill.comboChance())))) {
                delivery.followUp();
            } else {
                delivery.dropCombo();
            }
        } else if (body.activity() == BodyActivity.LYING) {
            getUp(enemy);
        } else if (strategy != PlayerStrategy.Kind.REPEAT && defence.defend()) {
            defendedFrame = mind.now();
        } else if (body.isFree()) {
            freeItsHands();
            fight(enemy);
        }
    }

    private void getUp(Body enemy) {
        if (strategy == null
                && !mind.footwork.isCrowded(enemy)
                && mind.moves.wouldHit(AttackType.GETUP_KF, enemy)
                && mind.habits.roll(skill.comboChance())) {
            mind.controls.press(AttackType.GETUP_KF);
        } else if (mind.habits.roll(skill.breakAwayChance())) {
            mind.footwork.getUpAway();
        }
    }

    /** Nobody can block with a rifle in hand. */
    private void freeItsHands() {
        if (body.heldWeaponType() == HeldWeaponType.TWO_HANDED_WEAPON && !(shoots && mind.gun.isUsable())) {
            mind.gun.drop();
        }
    }

    private void fight(Body enemy) {
        if (move == null) {
            readyFrame = mind.now() + (onlyMove != null ? skill.shortestPause().get() : mind.habits.pause());
            mindsItsFlanks = mind.habits.roll(skill.footwork());
            letsThemCome = strategy == null && (mindsItsFlanks || mind.habits.roll(skill.blockChance()));
            choose(enemy);
        }
        PlayerMove next = move;
        boolean inRange = next != null && delivery.isInRange(next, enemy, error);
        if (!inRange
                && ((mindsItsFlanks && mind.footwork.keepsInFront(enemy))
                        || (letsThemCome && mind.footwork.isCharging(enemy)))) {
            mind.turnTo(enemy.x(), enemy.z());
            return;
        }
        if (next == null || !seesAnOpening(next, enemy)) {
            bideItsTime(enemy);
            return;
        }
        PlayerMoveExecutor.Progress progress = delivery.deliver(next, enemy, error);
        tried += body.distanceTo(enemy) < RUN_UP ? 1 : 0;
        if (progress == PlayerMoveExecutor.Progress.PRESSED) {
            move = null;
            defendedFrame = SimMath.LONG_AGO;
        } else if (progress == PlayerMoveExecutor.Progress.UNSUITABLE || tried > PATIENCE) {
            choose(enemy);
        }
    }

    private void choose(Body enemy) {
        tried = 0;
        error = skill.spacingError().get() * (2 * body.randomStreams().fraction(RandomPurpose.PARTNER_FISTS) - 1);
        if (onlyMove != null) {
            move = onlyMove;
            return;
        }
        if (repertoire.quickest.isPresent() && isNearlyBeaten(enemy)) {
            move = repertoire.quickest.get();
            return;
        }
        if (mindsItsFlanks
                && mind.footwork.isCrowded(enemy)
                && repertoire.flooring.isPresent()
                && (mayThrow || !repertoire.flooring.get().isThrow())) {
            move = repertoire.flooring.get();
            return;
        }
        boolean low = mind.habits.strikesLow(enemy);
        List<PlayerMove> choices =
                (low && !repertoire.low.isEmpty()) || repertoire.high.isEmpty() ? repertoire.low : repertoire.high;
        if (mayThrow
                && !repertoire.throwing.isEmpty()
                && (choices.isEmpty() || mind.habits.roll(skill.throwChance()))) {
            choices = repertoire.throwing;
        } else if (!repertoire.running.isEmpty()
                && (choices.isEmpty() || (body.distanceTo(enemy) > RUN_UP && mind.habits.pick(2) == 0))) {
            choices = repertoire.running;
        }
        move = choices.isEmpty() ? null : choices.get(mind.habits.pick(choices.size()));
    }

    private boolean isNearlyBeaten(Body enemy) {
        return enemy.healthAndShields().health()
                <= repertoire.quickest.orElseThrow().attacks().get(0).damage();
    }

    private boolean seesAnOpening(PlayerMove next, Body enemy) {
        boolean counters = mind.now() - defendedFrame <= COUNTER_FRAMES;
        if (strategy == PlayerStrategy.Kind.COUNTER) {
            return counters;
        }
        if (strategy == PlayerStrategy.Kind.GETUP && (enemy.isDown() || enemy.activity() == BodyActivity.GETTING_UP)) {
            return !enemy.isDown()
                    && (next.isThrow() || mind.moves.wouldHit(next.presses().get(0), enemy));
        }
        boolean exposed = enemy.isDown()
                ? enemy.isLying() && next.isLow()
                : enemy != floored
                        || mind.now() - enemyDownFrame
                                > mind.file.senses().reactionTime().get();
        return exposed
                && (counters || mind.now() >= readyFrame || mind.footwork.isCrowded(enemy))
                && mind.hasReactedTo(mind.enemy());
    }

    private void bideItsTime(Body enemy) {
        boolean pressesOn = enemy.isDown() || mind.gunSimulation.gun(enemy).isUsable();
        mind.turnTo(enemy.x(), enemy.z());
        if (mindsItsFlanks && mind.footwork.keepsInFront(enemy)) {
            return;
        }
        if (body.distanceTo(enemy) > (pressesOn ? STANDING_OVER : WAITING_DISTANCE)) {
            mind.footwork.approach(enemy, BodySide.FRONT);
        } else if (defence.keepsLow()) {
            body.locomotion().crouch();
        }
    }
}
