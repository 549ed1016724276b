package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.moves.BlockHeights;
import aiprof.simulator.world.moves.BlowEffect;
import aiprof.simulator.world.moves.BlowExtent;
import aiprof.simulator.world.moves.CompiledAttack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds all the blows that connect on a frame, and then applies them, so that simultaneous blows both land. */
final class BlowResolver {
    private static final int STAGGER_ABOVE_FRAMES = 20;
    private static final double GLANCING_PUSH = 1;
    private static final double OVER_COVER = 13;
    private static final double COLLISION_RANGE = 25;

    /** A blow that has connected, with the attacker's pose from before any blow was applied. */
    private static final class Contact {
        int attacker;
        int victim;
        double pushX;
        double pushZ;

        @Nullable
        BlowEffect blowEffect;
    }

    private final Fight fight;
    private final MeleeSimulation meleeSimulation;
    private final Hit hit = new Hit();
    private final List<Contact> contacts = new ArrayList<>();
    private int found;

    // Per attacker and victim: the playback serial, frame and blow of the last attack that connected.
    private int[] lastPlay = {};
    private int[] lastFrame = {};
    private @Nullable BlowEffect[] lastImpact = {};

    BlowResolver(Fight fight, MeleeSimulation meleeSimulation) {
        this.fight = fight;
        this.meleeSimulation = meleeSimulation;
    }

    void reset() {
        int pairs = fight.size() * fight.size();
        if (lastPlay.length != pairs) {
            lastPlay = new int[pairs];
            lastFrame = new int[pairs];
            lastImpact = new BlowEffect[pairs];
        }
        Arrays.fill(lastPlay, -1);
    }

    void find(Body attacker, CompiledAttack compiledAttack) {
        int frame = attacker.playback().played() - 1;
        if (frame < compiledAttack.firstFrame() || frame > compiledAttack.lastFrame()) {
            return;
        }
        for (int index = 0; index < compiledAttack.rayCount(); index++) {
            if (compiledAttack.ray(index).frame() == frame) {
                find(attacker, compiledAttack, compiledAttack.ray(index));
            }
        }
    }

    private void find(Body attacker, CompiledAttack compiledAttack, BlowExtent blowExtent) {
        for (int place = 0; place < fight.size(); place++) {
            Body victim = fight.seated(place);
            int pair = attacker.index() * fight.size() + victim.index();
            if (victim.side() != attacker.side()
                    && victim.isAlive()
                    && !hasHit(attacker, pair, blowExtent)
                    && meleeSimulation.contact.touches(compiledAttack, blowExtent, attacker, victim)
                    && attacker.distanceTo(victim) < COLLISION_RANGE
                    && !isWalledOff(attacker, victim)) {
                lastPlay[pair] = attacker.playback().serial();
                lastFrame[pair] = blowExtent.frame();
                lastImpact[pair] = blowExtent.impact();
                record(attacker, victim, compiledAttack.push(), blowExtent.impact());
            }
        }
    }

    /** A blow passes over low cover. */
    private boolean isWalledOff(Body attacker, Body victim) {
        return !fight.terrain().canSee(attacker.x(), OVER_COVER, attacker.z(), victim.x(), OVER_COVER, victim.z());
    }

    /** Two blows that are active on the same frame both land. */
    @SuppressWarnings("ReferenceEquality") // Two blows of one animation may be alike in every figure.
    private boolean hasHit(Body attacker, int pair, BlowExtent blowExtent) {
        if (lastPlay[pair] != attacker.playback().serial() || lastFrame[pair] == blowExtent.frame()) {
            return false;
        }
        return lastImpact[pair] == blowExtent.impact() || fight.assumptions().isOn(Assumption.ONE_HIT_PER_ANIMATION);
    }

    private void record(Body attacker, Body victim, BodySide push, BlowEffect blowEffect) {
        if (found == contacts.size()) {
            contacts.add(new Contact());
        }
        Contact contact = contacts.get(found++);
        contact.attacker = attacker.index();
        contact.victim = victim.index();
        contact.pushX = attacker.worldX(push.left(), push.forward());
        contact.pushZ = attacker.worldZ(push.left(), push.forward());
        contact.blowEffect = blowEffect;
    }

    void apply() {
        for (int index = 0; index < found; index++) {
            Contact contact = contacts.get(index);
            Body victim = fight.body(contact.victim);
            if (contact.blowEffect != null && victim.isAlive()) {
                resolve(
                        meleeSimulation.fistsOf(fight.body(contact.attacker)),
                        meleeSimulation.fistsOf(victim),
                        contact.blowEffect,
                        contact);
            }
        }
        found = 0;
    }

    private void resolve(MeleeMovePlayer attacker, MeleeMovePlayer defender, BlowEffect blowEffect, Contact contact) {
        Body victim = defender.body();
        if (victim.isInvulnerable()) {
            victim.push(contact.pushX * GLANCING_PUSH, contact.pushZ * GLANCING_PUSH);
            return;
        }
        BlockHeights blockHeights = blowEffect.traits().unblockable() ? null : defender.guardAgainst(attacker.body());
        if (blockHeights != null && blockHeights.covers(blowEffect.traits()) && defender.passesBlockRoll()) {
            block(attacker, victim, blowEffect, contact);
        } else {
            land(attacker, defender, blowEffect, contact);
        }
    }

    private void block(MeleeMovePlayer attacker, Body victim, BlowEffect blowEffect, Contact contact) {
        Body dealer = attacker.body();
        fight.listener().blowBlocked(fight.frame(), dealer.index(), victim.index());
        double push = blowEffect.halfDamage() ? blowEffect.knockback() / 2 : GLANCING_PUSH;
        hit.by(dealer, DamageSource.BLOW, blowEffect.halfDamage() ? Math.max(1, blowEffect.damage() / 2) : 0)
                .pushing(contact.pushX * push, contact.pushZ * push);
        if (blowEffect.blockStagger() > 0) {
            hit.causing(HitReaction.STAGGER, blowEffect.blockStagger(), 0);
        } else {
            hit.causing(HitReaction.BLOCK, blowEffect.blockStun(), 0);
        }
        victim.face(dealer.x() - victim.x(), dealer.z() - victim.z());
        attacker.credit.deal(victim.take(hit));
    }

    private void land(MeleeMovePlayer attacker, MeleeMovePlayer defender, BlowEffect blowEffect, Contact contact) {
        Body dealer = attacker.body();
        Body victim = defender.body();
        fight.listener().blowLanded(fight.frame(), dealer.index(), victim.index());
        attacker.credit.land();
        double towardsX = dealer.x() - victim.x();
        double towardsZ = dealer.z() - victim.z();
        boolean behind = victim.forwardPart(towardsX, towardsZ) < 0;
        hit.by(dealer, DamageSource.BLOW, blowEffect.damage())
                .pushing(contact.pushX * blowEffect.knockback(), contact.pushZ * blowEffect.knockback());
        if (blowEffect.hitStun() > STAGGER_ABOVE_FRAMES) {
            boolean again = victim.activity() == BodyActivity.STAGGERING;
            hit.causing(
                    again ? HitReaction.KNOCKDOWN : HitReaction.STAGGER, blowEffect.hitStun(), blowEffect.hitStun());
        } else {
            hit.causing(blowEffect.knocksDown() ? HitReaction.KNOCKDOWN : HitReaction.FLINCH, 0, blowEffect.hitStun())
                    .playing(defender.classMoveSet()
                            .flinchAnimations()
                            .clipFor(
                                    blowEffect.hitType(),
                                    behind,
                                    victim.stance().isCrouching()));
        }
        boolean wasDown = victim.isDown();
        int reels = victim.playback().reels();
        attacker.credit.deal(victim.take(hit));
        if (!wasDown && victim.playback().reels() != reels) {
            victim.face(behind ? -towardsX : towardsX, behind ? -towardsZ : towardsZ);
        }
    }
}
