package aiprof.simulator.study.playtest;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import aiprof.simulator.setup.FighterResolver;
import java.util.List;
import java.util.Optional;

/**
 * Measures what a daze longer than the built-in default's gives away. It helps mixed play as much as any one-note strategy, so the
 * search for exploits cannot see it. It shows only where the player has someone else to fight, so a lone enemy is fought as a pair.
 */
final class LongDazeCheck {
    private static final double LEAST_SHARE_SAVED = 0.1;
    private static final int STAGE = 5;

    private LongDazeCheck() {}

    static Optional<PlaytestResult.LongDaze> of(PlayerEncounter encounter, PlaytestPlan plan) {
        var ordinary =
                ((CharacterClass) DefaultProfiles.instance(ProfileKind.ONCC).profile()).ai();
        int least = ordinary.dazedMinFrames().get();
        int most = ordinary.dazedMaxFrames().get();
        List<Fighter> side = encounter.enemy().side();
        Fighter slow = side.stream()
                .filter(member -> twiceMeanDaze(member) > least + most)
                .findFirst()
                .orElse(null);
        if (slow == null) {
            return Optional.empty();
        }
        List<String> assignments = List.of("AIConstants/DazedMinFrames=" + least, "AIConstants/DazedMaxFrames=" + most);
        List<Fighter> group = side.size() > 1 ? side : List.of(slow, slow);
        List<Fighter> changed = group;
        for (String assignment : assignments) {
            changed = FighterResolver.withValue(changed, FieldAssignment.parse(assignment));
        }
        PlaytestPlan fresh = plan.fresh(STAGE).withDuels(plan.duels());
        Fighter player = encounter.player(PlayerEncounter.REGULAR);
        Estimate before = PlayerEncounter.cost(player, group, fresh).healthLost();
        Estimate after = PlayerEncounter.cost(player, changed, fresh).healthLost();
        Estimate saved = after.minus(before);
        if (saved.low() <= 0 || saved.value() < LEAST_SHARE_SAVED * after.value()) {
            return Optional.empty();
        }
        return Optional.of(new PlaytestResult.LongDaze(
                encounter.enemy().name() + (side.size() > 1 ? "" : ",count=2"),
                before,
                assignments,
                slow.piece(ProfileKind.ONCC)
                        .flatMap(FighterProfile::source)
                        .map(file -> file.instance().node().child("AIConstants").child("DazedMinFrames"))
                        .filter(FieldNode::isPresent)
                        .map(FieldNode::sourceRange),
                after));
    }

    private static long twiceMeanDaze(Fighter member) {
        var constants = member.characterClass().ai();
        long least = constants.dazedMinFrames().get();
        return least + Math.max(least, constants.dazedMaxFrames().get());
    }
}
