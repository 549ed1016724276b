package aiprof.simulator.setup;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.CatalogEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Tells which fighters would behave identically, so that only one of them need be fought. */
public final class FighterEquivalence {
    private static final String CLASS = "Class";

    private final Predicate<FieldRelevance> matters;
    private final Map<CharacterClass, Integer> numbersByClass = new HashMap<>();
    private final Map<List<String>, Integer> numbersByContent = new HashMap<>();

    /** The predicate says which fields of a character can act in the fights that are planned. */
    public FighterEquivalence(Predicate<FieldRelevance> matters) {
        this.matters = matters;
    }

    public List<Object> keyOf(Fighter fighter) {
        List<Object> key = new ArrayList<>(fighter.scripted().effects());
        key.add(fighter.level());
        FieldRelevance.FOUGHT_FLAGS.forEach(
                flag -> key.add(fighter.spawn().flags().has(flag)));
        fighter.pieces()
                .forEach((kind, piece) -> key.add(
                        switch (kind) {
                            case CHAR -> ownValuesOf(fighter.spawn());
                            case ONCC -> classKeyOf(fighter, piece);
                            default -> List.of(kind, piece.source());
                        }));
        return key;
    }

    /**
     * A sound class counts by what a fight reads of it, since many of the game's differ only in their looks. One that is
     * missing or damaged stands for no other, so that its fault is reported.
     */
    private List<Object> classKeyOf(Fighter fighter, FighterProfile own) {
        WorkspaceEntry file = own.source().map(CatalogEntry::entry).orElse(null);
        if (file == null
                || !own.filled().isEmpty()
                || !file.resource().problems().isEmpty()) {
            return List.of(own.source(), fighter.spawn().node().child(CLASS).text());
        }
        return List.of(file.installLocation(), numberOf(fighter.characterClass()), fighter.animations());
    }

    private List<String> ownValuesOf(CharacterSpawn character) {
        return character
                .node()
                .root()
                .walk()
                .filter(node -> node.field().shape() == ElementContentKind.SCALAR
                        && matters.test(FieldRelevance.of(ProfileKind.CHAR, node.field()))
                        && !node.equals(character.flags().node())
                        && !node.field().tag().equals(CLASS))
                .map(FieldNode::text)
                .toList();
    }

    /** A number stands for the content, which is long, and which all the characters of a class would compare again. */
    private int numberOf(CharacterClass own) {
        return numbersByClass.computeIfAbsent(
                own,
                unused -> numbersByContent.computeIfAbsent(
                        FieldRelevance.valuesThatMatter(
                                ProfileKind.ONCC, own.node().root()),
                        content -> numbersByContent.size()));
    }
}
