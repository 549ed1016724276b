package aiprof.model.profile.game;

/** An AI's behaviour in one range slot. */
public enum CombatBehavior {
    None,
    Stare,
    HoldAndFire,
    FiringCharge,
    Melee,
    BarabasShoot,
    BarabasAdvance,
    BarabasMelee,
    SuperNinjaFireball,
    SuperNinjaAdvance,
    SuperNinjaMelee,
    RunForAlarm,
    MutantMuroMelee,
    MuroThunderbolt
}
