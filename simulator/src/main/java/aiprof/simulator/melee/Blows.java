package aiprof.simulator.melee;

import aiprof.model.moves.Side;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.DamageSource;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Hit;
import aiprof.simulator.core.Reaction;
import aiprof.simulator.moves.Guard;
import aiprof.simulator.moves.Impact;
import aiprof.simulator.moves.Ray;
import aiprof.simulator.moves.Strike;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds all the blows that connect on a frame, and then applies them, so that simultaneous blows both land. */
final class Blows {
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
        Impact impact;
    }

    private final Fight fight;
    private final Brawl brawl;
    private final Hit hit = new Hit();
    private final List<Contact> contacts = new ArrayList<>();
    private int found;

    // Per attacker and victim: the playback serial, frame and blow of the last attack that connected.
    private int[] lastPlay = {};
    private int[] lastFrame = {};
    private @Nullable Impact[] lastImpact = {};

    Blows(Fight fight, Brawl brawl) {
        this.fight = fight;
        this.brawl = brawl;
    }

    void reset() {
        int pairs = fight.size() * fight.size();
        if (lastPlay.length != pairs) {
            lastPlay = new int[pairs];
            lastFrame = new int[pairs];
            lastImpact = new Impact[pairs];
        }
        Arrays.fill(lastPlay, -1);
    }

    void find(Body attacker, Strike strike) {
        int frame = attacker.playback().played() - 1;
        if (frame < strike.firstFrame() || frame > strike.lastFrame()) {
            return;
        }
        for (int index = 0; index < strike.rayCount(); index++) {
            if (strike.ray(index).frame() == frame) {
                find(attacker, strike, strike.ray(index));
            }
        }
    }

    private void find(Body attacker, Strike strike, Ray ray) {
        for (int place = 0; place < fight.size(); place++) {
            Body victim = fight.seated(place);
            int pair = attacker.index() * fight.size() + victim.index();
            if (victim.side() != attacker.side()
                    && victim.isAlive()
                    && !hasHit(attacker, pair, ray)
                    && brawl.contact.touches(strike, ray, attacker, victim)
                    && attacker.distanceTo(victim) < COLLISION_RANGE
                    && !isWalledOff(attacker, victim)) {
                lastPlay[pair] = attacker.playback().serial();
                lastFrame[pair] = ray.frame();
                lastImpact[pair] = ray.impact();
                record(attacker, victim, strike.push(), ray.impact());
            }
        }
    }

    /** A blow passes over low cover. */
    private boolean isWalledOff(Body attacker, Body victim) {
        return !fight.terrain().canSee(attacker.x(), OVER_COVER, attacker.z(), victim.x(), OVER_COVER, victim.z());
    }

    /** Two blows that are active on the same frame both land. */
    @SuppressWarnings("ReferenceEquality") // Two blows of one animation may be alike in every figure.
    private boolean hasHit(Body attacker, int pair, Ray ray) {
        if (lastPlay[pair] != attacker.playback().serial() || lastFrame[pair] == ray.frame()) {
            return false;
        }
        return lastImpact[pair] == ray.impact() || fight.assumptions().isOn(Assumption.ONE_HIT_PER_ANIMATION);
    }

    private void record(Body attacker, Body victim, Side push, Impact impact) {
        if (found == contacts.size()) {
            contacts.add(new Contact());
        }
        Contact contact = contacts.get(found++);
        contact.attacker = attacker.index();
        contact.victim = victim.index();
        contact.pushX = attacker.worldX(push.left(), push.forward());
        contact.pushZ = attacker.worldZ(push.left(), push.forward());
        contact.impact = impact;
    }

    void apply() {
        for (int index = 0; index < found; index++) {
            Contact contact = contacts.get(index);
            Body victim = fight.body(contact.victim);
            if (contact.impact != null && victim.isAlive()) {
                resolve(brawl.fistsOf(fight.body(contact.attacker)), brawl.fistsOf(victim), contact.impact, contact);
            }
        }
        found = 0;
    }

    private void resolve(Fists attacker, Fists defender, Impact impact, Contact contact) {
        Body victim = defender.body();
        if (victim.isInvulnerable()) {
            victim.push(contact.pushX * GLANCING_PUSH, contact.pushZ * GLANCING_PUSH);
            return;
        }
        Guard guard = impact.traits().unblockable() ? null : defender.guardAgainst(attacker.body());
        if (guard != null && guard.covers(impact.traits()) && defender.passesBlockRoll()) {
            block(attacker, victim, impact, contact);
        } else {
            land(attacker, defender, impact, contact);
        }
    }

    private void block(Fists attacker, Body victim, Impact impact, Contact contact) {
        Body dealer = attacker.body();
        fight.listener().blowBlocked(fight.frame(), dealer.index(), victim.index());
        double push = impact.halfDamage() ? impact.knockback() / 2 : GLANCING_PUSH;
        hit.by(dealer, DamageSource.BLOW, impact.halfDamage() ? Math.max(1, impact.damage() / 2) : 0)
                .pushing(contact.pushX * push, contact.pushZ * push);
        if (impact.blockStagger() > 0) {
            hit.causing(Reaction.STAGGER, impact.blockStagger(), 0);
        } else {
            hit.causing(Reaction.BLOCK, impact.blockStun(), 0);
        }
        victim.face(dealer.x() - victim.x(), dealer.z() - victim.z());
        attacker.credit.deal(victim.take(hit));
    }

    private void land(Fists attacker, Fists defender, Impact impact, Contact contact) {
        Body dealer = attacker.body();
        Body victim = defender.body();
        fight.listener().blowLanded(fight.frame(), dealer.index(), victim.index());
        attacker.credit.land();
        double towardsX = dealer.x() - victim.x();
        double towardsZ = dealer.z() - victim.z();
        boolean behind = victim.forwardPart(towardsX, towardsZ) < 0;
        hit.by(dealer, DamageSource.BLOW, impact.damage())
                .pushing(contact.pushX * impact.knockback(), contact.pushZ * impact.knockback());
        if (impact.hitStun() > STAGGER_ABOVE_FRAMES) {
            boolean again = victim.activity() == Activity.STAGGERING;
            hit.causing(again ? Reaction.KNOCKDOWN : Reaction.STAGGER, impact.hitStun(), impact.hitStun());
        } else {
            hit.causing(impact.knocksDown() ? Reaction.KNOCKDOWN : Reaction.FLINCH, 0, impact.hitStun())
                    .playing(defender.repertoire()
                            .flinches()
                            .clipFor(impact.hitType(), behind, victim.stance().isCrouching()));
        }
        boolean wasDown = victim.isDown();
        int reels = victim.playback().reels();
        attacker.credit.deal(victim.take(hit));
        if (!wasDown && victim.playback().reels() != reels) {
            victim.face(behind ? -towardsX : towardsX, behind ? -towardsZ : towardsZ);
        }
    }
}
