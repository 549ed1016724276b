package aiprof.validators.rules.references;

import aiprof.model.field.FieldNode;
import aiprof.model.field.LinkValue;
import aiprof.model.profile.Reference;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.VariantList;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A class whose variant the variant list leaves out. */
public final class UnlistedVariant implements Rule {
    static final String LIST = "variant_list";

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        Map<VariantList, Set<String>> listed = new HashMap<>();
        for (CharacterClass character : workspace.profiles(CharacterClass.class)) {
            ReferenceScope scope = workspace.scopeOf(character);
            String variant = character.variant().resourceName().orElse(null);
            if (variant == null || isAbsent(character.variant().node(), scope)) {
                continue;
            }
            scope.named(VariantList.class, LIST)
                    .found()
                    .filter(list -> list.node().child("Variants").isPresent()
                            && list.variants().stream().allMatch(LinkValue::isKnown))
                    .filter(list -> !listed.computeIfAbsent(list, UnlistedVariant::names)
                            .contains(variant))
                    .ifPresent(list -> collector
                            .warning(
                                    character.variant(),
                                    "ONVL%s does not list %s, so the class lacks the sounds that variants give to animations, and no script can change a character into it.",
                                    LIST,
                                    EnglishWords.quote(variant))
                            .alsoAt(list, "the list of variants")
                            .help("Add <Link>%s</Link> to the list, or use a variant that is on it.", variant));
        }
    }

    private static boolean isAbsent(FieldNode link, ReferenceScope scope) {
        return Reference.Target.of(link.field(), link.value())
                .map(scope::presence)
                .equals(Optional.of(LookupResult.Outcome.ABSENT));
    }

    private static Set<String> names(VariantList list) {
        return list.variants().stream().map(LinkValue::toString).collect(Collectors.toSet());
    }
}
