package aiprof.simulator.world;

import org.jspecify.annotations.Nullable;

/** A body's health and shields, and who last hurt it. */
public final class HealthAndShields {
    private final Body body;
    private final BodySpec.Traits traits;
    private int health;
    private int shield;
    private int lostInDuel;
    private double overpower;
    private boolean superShielded;
    private boolean shieldRecharging;
    private boolean immortal;
    private @Nullable Body lastAttacker;
    private @Nullable ExcessHealthDrain excessDrain;
    private int lastHitFrame;
    private int lastMeleeHitFrame;

    HealthAndShields(Body body, BodySpec.Traits traits) {
        this.body = body;
        this.traits = traits;
    }

    void reset() {
        health = startHealth();
        shield = traits.shield();
        lostInDuel = 0;
        overpower = 1;
        superShielded = false;
        shieldRecharging = false;
        lastAttacker = null;
        lastHitFrame = SimMath.LONG_AGO;
        lastMeleeHitFrame = SimMath.LONG_AGO;
    }

    public int health() {
        return health;
    }

    public int maxHealth() {
        return Math.max(1, traits.health());
    }

    public int startHealth() {
        return Math.max(1, traits.startHealth());
    }

    /** The drain of its health above the maximum, which joins the fight when it is first asked for. */
    public ExcessHealthDrain excessDrain() {
        if (excessDrain == null) {
            excessDrain = new ExcessHealthDrain(body);
            body.fight().add(excessDrain);
        }
        return excessDrain;
    }

    /** What is left of the energy shield. */
    public int shield() {
        return shield;
    }

    public void heal(int points) {
        health += Math.min(points, Math.max(0, maxHealth() - health));
    }

    /** Sets the health of a living body, which may be above its maximum. */
    public void setHealth(int points) {
        health = Math.max(1, points);
    }

    public void setShield(int points) {
        shield = points;
    }

    /** The hit points that it has lost in this duel, whatever it has healed since. */
    public int lost() {
        return lostInDuel;
    }

    /** What the damage of its blows and throws, and the knockback of its blows, are multiplied by. */
    public double overpower() {
        return overpower;
    }

    public void setOverpower(double factor) {
        overpower = factor;
    }

    /** From now on, in every duel, hits are reported but take no health. */
    public void makeImmortal() {
        immortal = true;
    }

    /**
     * Sets the state of the super shield.
     *
     * @param up it takes every hit
     * @param recharging it rules out techniques whose animation would drop it
     */
    public void setSuperShield(boolean up, boolean recharging) {
        superShielded = up;
        shieldRecharging = recharging;
    }

    public boolean isSuperShielded() {
        return superShielded;
    }

    public boolean isShieldRecharging() {
        return shieldRecharging;
    }

    public @Nullable Body lastAttacker() {
        return lastAttacker;
    }

    public int lastHitFrame() {
        return lastHitFrame;
    }

    public int lastMeleeHitFrame() {
        return lastMeleeHitFrame;
    }

    /** Returns whether a shield took the whole hit. */
    boolean absorb(Body attacker, DamageSource source, int damage) {
        if (!superShielded) {
            if (shield <= 0 || !source.isWeapon()) {
                return false;
            }
            shield = Math.max(0, shield - damage);
        }
        Fight fight = body.fight();
        fight.listener().shieldAbsorbed(fight.frame(), body.index(), attacker.index(), damage);
        lose(attacker, source, 0);
        return true;
    }

    /** Returns the hit points really lost. */
    int lose(Body attacker, DamageSource source, int damage) {
        Fight fight = body.fight();
        int spared = traits.unkillable() && source != DamageSource.FALL ? 1 : 0;
        int lost = immortal ? damage : Math.min(damage, health - spared);
        health -= immortal ? 0 : lost;
        lostInDuel += lost;
        if (lost > 0) {
            fight.listener().damaged(fight.frame(), body.index(), attacker.index(), source, lost);
        }
        if (source.isMelee() || source.isWeapon()) {
            lastAttacker = attacker;
            lastHitFrame = fight.frame();
            lastMeleeHitFrame = source.isMelee() ? fight.frame() : lastMeleeHitFrame;
            body.wakeUp().wake();
            body.mind().hurt(attacker, source, lost);
        }
        if (health == 0) {
            body.die(attacker);
        }
        return lost;
    }
}
