package aiprof.model.assist;

import aiprof.model.bind.Profile;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.resource.Instance;
import aiprof.model.retail.Retail;
import aiprof.model.scalar.Scalars;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Scope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows the value at a caret to the profile that it names. */
public final class References {
    private static final int LAST_RETAIL_ID = 99;

    private References() {}

    /** {@code parts} are the instances in the caret's file, used to resolve {@code #id} links. */
    public static Optional<Profile> target(Caret caret, Scope scope, List<Instance> parts) {
        return caret.subject()
                .filter(subject -> subject.field().shape() == Shape.SCALAR)
                .flatMap(subject ->
                        Kind.tagged(subject.field().refersTo()).flatMap(kind -> target(subject, kind, scope, parts)));
    }

    /** Maps each possible value of a reference to a description of its target. */
    static Map<String, String> choices(Field field, Kind kind, Scope scope) {
        Map<String, String> choices = new LinkedHashMap<>();
        if (kind == Kind.CMBT) {
            scope.objects(CombatProfile.class)
                    .forEach(profile -> profile.id()
                            .ifPresent(id -> choices.putIfAbsent(Integer.toString(id), profile.displayName())));
        } else if (kind == Kind.MELE) {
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
    private static void addRetail(Field field, Kind kind, Map<String, String> choices) {
        Retail.names(kind.prefix())
                .forEach(name -> choices.putIfAbsent(written(field, kind, name), "retail " + kind.noun()));
        for (int id = 0; kind.isObject() && id <= LAST_RETAIL_ID; id++) {
            String text = Integer.toString(id);
            (kind == Kind.CMBT ? Retail.combatProfile(id) : Retail.meleeProfile(id))
                    .ifPresent(name -> choices.putIfAbsent(text, name + " (retail)"));
        }
    }

    private static String written(Field field, Kind kind, String name) {
        return field.type() == ScalarType.LINK ? kind.prefix() + name : name;
    }

    private static Optional<Profile> target(Caret.Subject subject, Kind kind, Scope scope, List<Instance> parts) {
        Object value =
                Scalars.parse(subject.field(), subject.value().text().strip()).value();
        Lookup<? extends Profile> lookup;
        if (value instanceof Long id) {
            lookup = kind == Kind.CMBT ? scope.combatProfile(id.intValue()) : scope.meleeProfile(id.intValue());
        } else if (value instanceof String link && link.startsWith("#")) {
            return parts.stream()
                    .filter(part -> link.equals("#" + part.id()))
                    .findFirst()
                    .map(Instance::profile);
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
