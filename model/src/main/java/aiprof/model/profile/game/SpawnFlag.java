package aiprof.model.profile.game;

import aiprof.model.field.CodedEnum;
import aiprof.model.field.ExplainedConstant;

/** The flags of a placed character. */
public enum SpawnFlag implements CodedEnum.Bits, ExplainedConstant {
    None(""),
    IsPlayer("The player starts here. The AI's settings are ignored."),
    RandomCostume("The game swaps the class for a random one of the same variant."),
    NotInitiallyPresent("It does not appear until a script calls ai2_spawn."),
    NonCombatant("It cowers instead of fighting, and never blocks."),
    CanSpawnMultiple("ai2_spawn can create it more than once."),
    Spawned("Not documented. By its name, it marks a character that has been spawned."),
    Unkillable("Damage never kills it. Its Defeated function is called instead of Die."),
    InfiniteAmmo("Its shots spend nothing, and it picks up no gun but Barabas's."),
    Omniscient("Time never makes it forget an enemy."),
    HasLSI("Not documented. By its name, the character carries the item that scripts call lsi."),
    Boss("Not documented. By its name, it marks a boss."),
    UpgradeDifficulty("The game draws the class from its variant, and on Hard from the variant's harder one."),
    NoAutoDrop("Not documented. By its name, it stops the character from dropping items unasked.");

    private final String meaning;

    SpawnFlag(String meaning) {
        this.meaning = meaning;
    }

    @Override
    public String meaning() {
        return meaning;
    }
}
