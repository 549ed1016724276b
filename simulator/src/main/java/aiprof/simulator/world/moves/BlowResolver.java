package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.HitReaction;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.moves.CompiledAttack.Ray;
import aiprof.simulator.world.senses.SoundPropagation;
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
        /** Whether it belongs to a move of the attacker's own, rather than to its being thrown. */
        boolean deliberate;

        double overpower;

        @Nullable
        BlowEffect effect;

        int damage(BlowEffect blow) {
            return (int) (blow.damage() * overpower);
        }

        double knockback(BlowEffect blow) {
            return blow.knockback() * overpower;
        }
    }

    private final Fight fight;
    private final MeleeSimulation simulation;
    private final MeleeHitTest blowContact;
    private final Hit hit = new Hit();
    private final List<Contact> contacts = new ArrayList<>();
    private int found;

    // Per attacker and victim: the playback serial, frame and blow of the last attack that connected.
    private int[] lastPlay = {};
    private int[] lastFrame = {};
    private @Nullable BlowEffect[] lastImpact = {};

    BlowResolver(Fight fight, MeleeSimulation simulation) {
        this.fight = fight;
        this.simulation = simulation;
        blowContact = new MeleeHitTest(fight.assumptions());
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

    void find(Body attacker, CompiledAttack attack) {
        int frame = attacker.playback().played() - 1;
        if (frame < attack.firstFrame() || frame > attack.lastFrame()) {
            return;
        }
        for (int index = 0; index < attack.rayCount(); index++) {
            if (attack.ray(index).frame() == frame) {
                find(attacker, attack, attack.ray(index));
            }
        }
    }

    private void find(Body attacker, CompiledAttack attack, Ray extent) {
        for (int place = 0; place < fight.size(); place++) {
            Body victim = fight.seated(place);
            int pair = attacker.index() * fight.size() + victim.index();
            if (mayHit(attacker, victim)
                    && victim.isAlive()
                    && !hasHit(attacker, pair, extent)
                    && attacker.distanceTo(victim) < COLLISION_RANGE
                    && blowContact.touches(attack, extent, attacker, simulation.movesOf(victim))
                    && !isWalledOff(attacker, victim)) {
                lastPlay[pair] = attacker.playback().serial();
                lastFrame[pair] = extent.frame();
                lastImpact[pair] = extent.impact();
                record(attacker, victim, attack.push(), extent.impact());
            }
        }
    }

    /** Blows pass through allies, but a thrown body hits everyone except its thrower. */
    private static boolean mayHit(Body attacker, Body victim) {
        Body thrower = attacker.playback().thrower();
        return thrower == null ? victim.side() != attacker.side() : victim != attacker && victim != thrower;
    }

    /** A blow passes over low cover. */
    private boolean isWalledOff(Body attacker, Body victim) {
        return !fight.terrain().canSee(attacker.x(), OVER_COVER, attacker.z(), victim.x(), OVER_COVER, victim.z());
    }

    /** Two blows that are active on the same frame both land. */
    @SuppressWarnings("ReferenceEquality") // Two blows of one animation may be alike in every figure.
    private boolean hasHit(Body attacker, int pair, Ray extent) {
        if (lastPlay[pair] != attacker.playback().serial() || lastFrame[pair] == extent.frame()) {
            return false;
        }
        return lastImpact[pair] == extent.impact() || fight.assumptions().isOn(Assumption.ONE_HIT_PER_ANIMATION);
    }

    private void record(Body attacker, Body victim, BodySide push, BlowEffect effect) {
        if (found == contacts.size()) {
            contacts.add(new Contact());
        }
        Contact contact = contacts.get(found++);
        contact.attacker = attacker.index();
        contact.victim = victim.index();
        contact.pushX = attacker.worldX(push.left(), push.forward());
        contact.pushZ = attacker.worldZ(push.left(), push.forward());
        contact.effect = effect;
        contact.deliberate = attacker.playback().thrower() == null;
        contact.overpower = contact.deliberate ? attacker.healthAndShields().overpower() : 1;
    }

    void apply() {
        for (int index = 0; index < found; index++) {
            Contact contact = contacts.get(index);
            Body victim = fight.body(contact.victim);
            if (contact.effect != null && victim.isAlive()) {
                resolve(
                        simulation.movesOf(fight.body(contact.attacker)),
                        simulation.movesOf(victim),
                        contact.effect,
                        contact);
            }
        }
        found = 0;
    }

    private void resolve(MeleeMovePlayer attacker, MeleeMovePlayer defender, BlowEffect effect, Contact contact) {
        Body victim = defender.body();
        if (victim.isInvulnerable()) {
            victim.push(contact.pushX * GLANCING_PUSH, contact.pushZ * GLANCING_PUSH);
            victim.playback().cutDazeShort();
            return;
        }
        BlockHeights heights = effect.traits().unblockable() ? null : defender.guardAgainst(attacker.body());
        if (heights != null && heights.covers(effect.traits()) && defender.passesBlockRoll()) {
            block(attacker, victim, effect, contact);
        } else {
            land(attacker, defender, effect, contact);
        }
        SoundPropagation.blow(victim, attacker.body(), effect.damage());
    }

    private void block(MeleeMovePlayer attacker, Body victim, BlowEffect effect, Contact contact) {
        Body dealer = attacker.body();
        fight.listener().blowBlocked(fight.frame(), dealer.index(), victim.index());
        double push = effect.halfDamage() ? contact.knockback(effect) / 2 : GLANCING_PUSH;
        hit.by(dealer, DamageSource.BLOW, effect.halfDamage() ? Math.max(1, contact.damage(effect) / 2) : 0)
                .pushing(contact.pushX * push, contact.pushZ * push);
        if (effect.blockStagger() > 0) {
            hit.causing(HitReaction.STAGGER, effect.blockStagger(), 0);
        } else {
            hit.causing(HitReaction.BLOCK, effect.blockStun(), 0);
        }
        victim.face(dealer.x() - victim.x(), dealer.z() - victim.z());
        deal(attacker, victim, contact);
    }

    private void land(MeleeMovePlayer attacker, MeleeMovePlayer defender, BlowEffect effect, Contact contact) {
        Body dealer = attacker.body();
        Body victim = defender.body();
        fight.listener().blowLanded(fight.frame(), dealer.index(), victim.index());
        if (contact.deliberate) {
            attacker.creditHit();
        }
        double towardsX = dealer.x() - victim.x();
        double towardsZ = dealer.z() - victim.z();
        boolean behind = victim.forwardPart(towardsX, towardsZ) < 0;
        hit.by(dealer, DamageSource.BLOW, contact.damage(effect))
                .pushing(contact.pushX * contact.knockback(effect), contact.pushZ * contact.knockback(effect));
        if (effect.hitStun() > STAGGER_ABOVE_FRAMES) {
            boolean again = victim.activity() == BodyActivity.STAGGERING;
            hit.causing(again ? HitReaction.KNOCKDOWN : HitReaction.STAGGER, effect.hitStun(), effect.hitStun());
        } else {
            hit.causing(effect.knocksDown() ? HitReaction.KNOCKDOWN : HitReaction.FLINCH, 0, effect.hitStun())
                    .playing(defender.moveSet()
                            .flinchAnimations()
                            .clipFor(effect.hitType(), behind, victim.stance().isCrouching()));
        }
        boolean wasDown = victim.isDown();
        int reels = victim.playback().reels();
        deal(attacker, victim, contact);
        if (!wasDown && victim.playback().reels() != reels) {
            victim.face(behind ? -towardsX : towardsX, behind ? -towardsZ : towardsZ);
        }
    }

    private void deal(MeleeMovePlayer attacker, Body victim, Contact contact) {
        int lost = victim.take(hit);
        if (contact.deliberate) {
            attacker.creditDamage(lost);
        }
    }
}
