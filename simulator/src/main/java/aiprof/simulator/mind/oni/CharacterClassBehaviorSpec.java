package aiprof.simulator.mind.oni;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.AiConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.simulator.world.gun.ProfileValueReader;

/**
 * A class's settings for guns on the floor, dead enemies and special powers. The chances are percentages.
 *
 * @param turnsToNextEnemy whether, on losing its enemy, it takes on another at once instead of pursuing
 * @param shielded whether Mutant Muro's behaviours give it a shield
 */
record CharacterClassBehaviorSpec(
        int goForGunChance,
        int diveChance,
        int makeSureFrames,
        int inspectFrames,
        int tauntChance,
        int checkBodyChance,
        boolean turnsToNextEnemy,
        boolean shielded) {
    static CharacterClassBehaviorSpec of(CharacterClass characterClass) {
        AiConstants ai = characterClass.ai();
        return new CharacterClassBehaviorSpec(
                wrapped(ai.goForGunChance()),
                wrapped(ai.runPickupChance()),
                ProfileValueReader.count(ai.deadMakeSureDelay()),
                ProfileValueReader.count(ai.investigateBodyDelay()),
                ProfileValueReader.count(ai.deadTauntChance()),
                ProfileValueReader.count(ai.sounds().checkBodyProbability()),
                ai.lostContactDelay().is(0),
                characterClass.hasSupershield().isSet());
    }

    /** The game's arithmetic overflows past 100, so that 101 is about 1. */
    private static int wrapped(IntValue percent) {
        return percent.is(100) ? 100 : Math.floorMod(percent.or(0), 100);
    }
}
