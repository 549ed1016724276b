package aiprof.simulator.mind.melee;

import aiprof.model.field.IntValue;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.simulator.world.Difficulty;

/** A melee profile's chances of defending itself, as percentages in the game's 32-bit arithmetic. */
record DefenceChances(
        long notice, long dodgeBase, long dodgeExtra, long dodgeThreshold, long blockSingle, long blockGroup) {
    private static final int FULL_GROUP = 4;

    /** Values missing from the profile take their authoring defaults. */
    static DefenceChances of(MeleeProfile profile) {
        return new DefenceChances(
                unsigned(profile.notice(), 100),
                unsigned(profile.dodge().base(), 50),
                unsigned(profile.dodge().extra(), 50),
                unsigned(profile.dodge().extraDamageThreshold(), 30),
                unsigned(profile.blockSkill().single(), 100),
                unsigned(profile.blockSkill().group(), 100));
    }

    float noticePercent(Difficulty difficulty) {
        return (float) notice * difficulty.notice;
    }

    float dodgePercent(int damage, Difficulty difficulty) {
        long extra = damage < dodgeThreshold ? dodgeExtra * damage / dodgeThreshold : dodgeExtra;
        return (float) (dodgeBase + extra) * difficulty.dodge;
    }

    /** {@code attackers} counts the AIs in melee with this one's target, itself included. */
    float blockPercent(int attackers, Difficulty difficulty) {
        float share = (Math.min(attackers, FULL_GROUP) - 1) / (FULL_GROUP - 1f);
        return ((float) blockSingle + (float) (blockGroup - blockSingle) * share) * difficulty.block;
    }

    private static long unsigned(IntValue percent, int fallback) {
        return Integer.toUnsignedLong(percent.or(fallback));
    }
}
