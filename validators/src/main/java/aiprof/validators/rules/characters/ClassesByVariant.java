package aiprof.validators.rules.characters;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The classes that are loaded in one level, by the {@code CharacterClass} text of their variants. */
record ClassesByVariant(ReferenceScope level, Map<String, List<CharacterClass>> byVariant, boolean complete) {
    private record ByLevel(Map<Integer, ClassesByVariant> costumes) {}

    /** Reads every class that a character's level loads. */
    static ClassesByVariant around(CharacterSpawn spawn, Workspace workspace) {
        int level = workspace.entryOf(spawn).map(WorkspaceEntry::level).orElse(0);
        return workspace
                .shared(ByLevel.class, () -> new ByLevel(new ConcurrentHashMap<>()))
                .costumes()
                .computeIfAbsent(level, unused -> in(workspace.scopeOf(spawn)));
    }

    private static ClassesByVariant in(ReferenceScope level) {
        Map<String, List<CharacterClass>> byVariant = new HashMap<>();
        boolean complete = level.workspace().hasBase();
        for (String name : level.names(ProfileKind.ONCC)) {
            LookupResult<CharacterClass> character = level.named(CharacterClass.class, name);
            Optional<String> text = character
                    .found()
                    .flatMap(found -> variantOf(found, level))
                    .flatMap(variant -> variant.characterClass().given());
            text.ifPresent(known -> byVariant
                    .computeIfAbsent(known, unused -> new ArrayList<>())
                    .add(character.found().orElseThrow()));
            complete &= text.isPresent() || character.isAbsent();
        }
        return new ClassesByVariant(level, byVariant, complete);
    }

    private static Optional<CharacterVariant> variantOf(CharacterClass character, ReferenceScope level) {
        return level.follow(character.variant(), CharacterVariant.class).found();
    }

    Optional<CharacterVariant> variantOf(CharacterSpawn spawn) {
        return level.classNamedBy(spawn.characterClass()).flatMap(character -> variantOf(character, level));
    }

    List<CharacterClass> sharing(String variant) {
        return byVariant.getOrDefault(variant, List.of());
    }
}
