package aiprof.model.authoring.editor;

import aiprof.model.field.ContentShape;
import aiprof.model.field.Field;
import aiprof.model.field.Profile;
import aiprof.model.field.ScalarType;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.RetailNames;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows the value at a caret to the profile that it names. */
public final class DefinitionFinder {
    private static final int LAST_RETAIL_ID = 99;

    private DefinitionFinder() {}

    /** {@code parts} are the instances in the caret's file, used to resolve {@code #id} links. */
    public static Optional<Profile> target(CaretContext caret, ReferenceScope scope, List<ResourceInstance> parts) {
        return caret.subject()
                .filter(subject -> subject.field().shape() == ContentShape.SCALAR)
                .flatMap(subject -> ProfileKind.tagged(subject.field().refersTo())
                        .flatMap(kind -> target(subject, kind, scope, parts)));
    }

    /** Maps each possible value of a reference to a description of its target. */
    static Map<String, String> choices(Field field, ProfileKind kind, ReferenceScope scope) {
        Map<String, String> choices = new LinkedHashMap<>();
        if (kind == ProfileKind.CMBT) {
            scope.objects(CombatProfile.class)
                    .forEach(profile -> profile.id()
                            .ifPresent(id -> choices.putIfAbsent(Integer.toString(id), profile.displayName())));
        } else if (kind == ProfileKind.MELE) {
            scope.objects(MeleeProfile.class)
                    .forEach(profile -> profile.id()
                            .ifPresent(id -> choices.putIfAbsent(Integer.toString(id), profile.displayName())));
        } else {
            scope.names(kind).forEach(name -> choices.put(written(field, kind, name), kind.noun()));
        }
        if (!scope.workspace().hasBase()) {
            addRetail(field, kind, choices);
        }
        return choices;
    }

    /** Adds the published retail names and ids, for use when no base game is supplied. */
    private static void addRetail(Field field, ProfileKind kind, Map<String, String> choices) {
        RetailNames.names(kind.prefix())
                .forEach(name -> choices.putIfAbsent(written(field, kind, name), "retail " + kind.noun()));
        for (int id = 0; kind.isObject() && id <= LAST_RETAIL_ID; id++) {
            String text = Integer.toString(id);
            (kind == ProfileKind.CMBT ? RetailNames.combatProfile(id) : RetailNames.meleeProfile(id))
                    .ifPresent(name -> choices.putIfAbsent(text, name + " (retail)"));
        }
    }

    private static String written(Field field, ProfileKind kind, String name) {
        return field.type() == ScalarType.LINK ? kind.prefix() + name : name;
    }

    private static Optional<Profile> target(
            CaretContext.Subject subject, ProfileKind kind, ReferenceScope scope, List<ResourceInstance> parts) {
        Object value = ScalarParser.parse(
                        subject.field(), subject.value().text().strip())
                .value();
        LookupResult<? extends Profile> lookup;
        if (value instanceof Long id) {
            lookup = kind == ProfileKind.CMBT ? scope.combatProfile(id.intValue()) : scope.meleeProfile(id.intValue());
        } else if (value instanceof String link && link.startsWith("#")) {
            return parts.stream()
                    .filter(part -> link.equals("#" + part.id()))
                    .findFirst()
                    .map(ResourceInstance::profile);
        } else if (value instanceof String name) {
            lookup = subject.field().type() == ScalarType.LINK
                    ? scope.resource(kind.model(), name)
                    : scope.named(kind.model(), name);
        } else {
            return Optional.empty();
        }
        return lookup.found().map(Profile.class::cast);
    }
}
