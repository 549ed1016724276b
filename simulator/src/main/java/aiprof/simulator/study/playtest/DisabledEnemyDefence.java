package aiprof.simulator.study.playtest;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.names.FieldPath;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A defence that an enemy has switched off, and the value that turns it on.
 *
 * @param field as {@code --set} takes it
 * @param original the value that the enemy fights with
 * @param written the field as its file has it
 */
record DisabledEnemyDefence(String field, String original, String value, FieldNode written) {
    private static final String UNTOUCHABLE = "CantTouchThis";
    private static final List<String> DODGING = List.of("EnableMeleeFireDodge", "ShootDodge", "RunAwayDodge");

    static List<DisabledEnemyDefence> allOf(List<Fighter> side) {
        Map<String, DisabledEnemyDefence> switches = new LinkedHashMap<>();
        side.stream()
                .distinct()
                .flatMap(member -> Stream.concat(ofAnimations(member.animations()), ofClass(member)))
                .forEach(found -> switches.putIfAbsent(found.field + "=" + found.value, found));
        return List.copyOf(switches.values());
    }

    Optional<SourceRange> origin() {
        return Optional.of(written).filter(FieldNode::isPresent).map(FieldNode::sourceRange);
    }

    /** Whether writing the value into its file would change the player too. */
    boolean isSharedWith(Fighter player) {
        return FieldPath.parse(field)
                .animation()
                .map(name -> player.animations().named(name).isPresent())
                .orElseGet(
                        () -> field.equals(UNTOUCHABLE) && writtenClass(player).equals(Optional.of(written.root())));
    }

    private static Stream<DisabledEnemyDefence> ofAnimations(AnimationLibrary library) {
        Stream<DisabledEnemyDefence> blocks = Stream.of(AnimationState.Standing, AnimationState.Crouch)
                .flatMap(state -> library.find(AnimationType.Block, state).stream())
                .flatMap(block -> Stream.of(AnimationFlag.BlockLow, AnimationFlag.BlockHigh)
                        .flatMap(flag -> adding(block, flag)));
        Stream<DisabledEnemyDefence> getUps = Stream.of(AnimationState.FallenBack, AnimationState.FallenFront)
                .flatMap(state -> library.find(AnimationType.Run, state).stream())
                .flatMap(getUp -> adding(getUp, AnimationFlag.Invulnerable));
        return Stream.concat(blocks, getUps);
    }

    private static Stream<DisabledEnemyDefence> ofClass(Fighter member) {
        FieldNode own = member.characterClass().node().root();
        FieldNode untouchable = own.child(UNTOUCHABLE);
        return writtenClass(member).stream()
                .flatMap(written -> Stream.concat(
                        Stream.of(new DisabledEnemyDefence(
                                        UNTOUCHABLE, untouchable.text(), "1", written.child(UNTOUCHABLE)))
                                .filter(found -> found.original.equals("0")),
                        DODGING.stream()
                                .flatMap(flag -> adding(
                                        "AIConstants/Flags",
                                        own.child("AIConstants").child("Flags").text(),
                                        flag,
                                        written.child("AIConstants").child("Flags")))));
    }

    private static Optional<FieldNode> writtenClass(Fighter fighter) {
        return fighter.piece(ProfileKind.ONCC)
                .flatMap(FighterProfile::source)
                .map(file -> file.instance().node());
    }

    private static Stream<DisabledEnemyDefence> adding(Animation animation, AnimationFlag flag) {
        FieldNode flags = animation.node().root().child("Flags");
        return adding(flags.resource() + "/Flags", flags.text(), flag.name(), flags);
    }

    private static Stream<DisabledEnemyDefence> adding(String field, String flags, String flag, FieldNode written) {
        return List.of(flags.split(" ")).contains(flag)
                ? Stream.empty()
                : Stream.of(new DisabledEnemyDefence(field, flags, (flags + " " + flag).strip(), written));
    }
}
