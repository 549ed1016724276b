package aiprof.validators.runner;

import aiprof.model.field.Profile;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.character.CharacterVariant;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.ValidationReport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what would crash the game in the profiles of a fight, whose result would then mean nothing. */
public final class CrashCheck {
    private final Map<Profile, ReferenceScope> profiles = new LinkedHashMap<>();
    private final List<Finding> findings = new ArrayList<>();

    private CrashCheck() {}

    /** Checks only these profiles, which may be edited copies, and the mod's animations that their classes play. */
    public static List<Finding> findings(Map<Profile, ReferenceScope> profiles) {
        CrashCheck check = new CrashCheck();
        profiles.forEach((profile, scope) -> {
            check.profiles.put(profile, scope);
            if (profile instanceof CharacterClass own) {
                check.addLinks(own, scope, scope.workspace());
            }
        });
        check.findings.addAll(Validator.checkProfiles(check.profiles));
        Map<String, Finding> crashes = new LinkedHashMap<>();
        check.findings.stream()
                .filter(Finding::crash)
                .sorted(Finding.BY_PLACE)
                .forEach(finding -> crashes.putIfAbsent(finding.origin() + finding.message(), finding));
        return List.copyOf(crashes.values());
    }

    /** The link rules read the whole mod, so they run only if a class's own links are known to be broken. */
    private void addLinks(CharacterClass own, ReferenceScope scope, Workspace workspace) {
        Set<SourceFile> files = new HashSet<>(Set.of(own.sourceRange().file()));
        Optional<AnimationSet> set =
                scope.follow(own.animations(), AnimationSet.class).found();
        while (set.isPresent() && files.add(set.get().sourceRange().file())) {
            set.get().entries().stream()
                    .flatMap(entry -> scope.follow(entry.animation(), Animation.class).found().stream())
                    .filter(animation -> workspace
                            .entryOf(animation)
                            .filter(WorkspaceEntry::isBase)
                            .isEmpty())
                    .forEach(animation -> profiles.put(animation, scope));
            set = scope.follow(set.get().parentCollection(), AnimationSet.class).found();
        }
        if (set.isPresent()
                || scope.follow(own.variant(), CharacterVariant.class).isAbsent()) {
            workspace.shared(ValidationReport.class, () -> Validator.check(workspace)).findings().stream()
                    .filter(finding -> files.contains(finding.origin().file()))
                    .forEach(findings::add);
        }
    }
}
