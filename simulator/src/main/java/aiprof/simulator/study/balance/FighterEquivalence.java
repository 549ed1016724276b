package aiprof.simulator.study.balance;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.Fighter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells which fighters would behave identically in every fight, so that only one of them need be fought. */
final class FighterEquivalence {
    private final Map<CharacterClass, Integer> numbersByClass = new HashMap<>();
    private final Map<List<String>, Integer> numbersByContent = new HashMap<>();

    /** Classes count by what a fight reads of them, since many of the game's differ only in their looks. */
    List<Object> keyOf(Fighter fighter) {
        List<Object> key = new ArrayList<>(fighter.scripted().effects());
        key.add(fighter.level());
        fighter.pieces()
                .forEach((kind, piece) -> key.add(
                        switch (kind) {
                            case CHAR ->
                                contentWithoutClass(piece.profile().node().root());
                            case ONCC ->
                                List.of(
                                        piece.source().map(file -> file.entry().installLocation()),
                                        numberOf(fighter.characterClass()),
                                        fighter.animations());
                            default -> List.of(kind, piece.source());
                        }));
        return key;
    }

    private static List<String> contentWithoutClass(FieldNode character) {
        return FieldRelevance.valuesThatMatter(ProfileKind.CHAR, character)
                .filter(node -> !node.field().tag().equals("Class"))
                .map(FieldNode::text)
                .toList();
    }

    /** A number stands for the content, which is long, and which all the characters of a class would compare again. */
    private int numberOf(CharacterClass own) {
        return numbersByClass.computeIfAbsent(
                own,
                unused -> numbersByContent.computeIfAbsent(
                        ProfilePairing.contentOf(ProfileKind.ONCC, own.node().root()),
                        content -> numbersByContent.size()));
    }
}
