package aiprof.cli.lsp;

import aiprof.cli.report.Terminal;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.policy.Project;
import aiprof.validators.runner.ValidationSession;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A folder that the editor has open, or a lone file outside all of them, with its findings. */
final class EditorFolder {
    private final Path path;
    private final Function<List<Path>, Project> opener;
    private final Set<Path> changed = new HashSet<>();
    private Project project = Project.NONE;
    private List<ValidationSession> sessions = List.of();
    private Map<Path, List<Finding>> findings = Map.of();
    private String complaint = "";
    private boolean stale = true;
    private boolean settingsStale = true;

    EditorFolder(Path path, Function<List<Path>, Project> opener) {
        this.path = path;
        this.opener = opener;
    }

    Path path() {
        return path;
    }

    Map<Path, List<Finding>> findings() {
        return findings;
    }

    void bufferChanged() {
        stale = true;
    }

    void diskChanged(Path file) {
        if (project.isSetBy(file)) {
            settingsStale = true;
            stale = true;
        }
        if (file.startsWith(path)) {
            changed.add(file);
            stale = true;
        }
    }

    /** Validates again if anything changed. While the settings are invalid, the last valid ones stay in use. */
    void refresh(Map<Path, String> unsaved) {
        if (!stale) {
            return;
        }
        stale = false;
        if ((settingsStale || sessions.isEmpty()) && Files.exists(path)) {
            settingsStale = false;
            try {
                project = opener.apply(List.of(path));
                sessions = project.byBaseGame().stream()
                        .map(part -> ValidationSession.of(part, file -> false))
                        .toList();
                complaint = "";
            } catch (UsageException e) {
                complaint = Terminal.describe(e);
            }
        }
        check(unsaved);
    }

    /** What is wrong with the settings, if anything. */
    Optional<String> complaint() {
        return Optional.of(complaint).filter(text -> !text.isEmpty());
    }

    Optional<OpenDocument> document(String uri, Path location, String text) {
        if (sessions.isEmpty()) {
            return Optional.empty();
        }
        Workspace workspace = sessions.stream()
                .map(ValidationSession::workspace)
                .filter(own -> sessions.size() == 1
                        || own.sources().stream()
                                .anyMatch(entry -> entry.input().isAt(location)))
                .findFirst()
                .orElse(sessions.get(0).workspace());
        Optional<Resource> resource = workspace.files().stream()
                .filter(file -> Project.pathOf(file.file()).equals(location))
                .findFirst();
        if (resource.filter(Resource::isPassedOver).isPresent()) {
            return Optional.empty();
        }
        List<ResourceInstance> instances = resource.map(Resource::instances).orElse(List.of());
        ReferenceScope scope = instances.isEmpty()
                ? workspace.scope()
                : workspace.scopeOf(instances.get(0).profile());
        return Optional.of(new OpenDocument(
                uri,
                SourceFile.ofText(location.toUri().getPath(), text),
                findings.getOrDefault(location, List.of()),
                instances,
                workspace,
                scope,
                workspace.sources().stream()
                        .filter(entry -> entry.input().isAt(location))
                        .findFirst()));
    }

    private void check(Map<Path, String> unsaved) {

        Map<Path, String> own = new HashMap<>(unsaved);
        own.keySet().removeIf(file -> !file.startsWith(path));
        sessions.forEach(session -> session.update(own, Set.copyOf(changed)));
        changed.clear();
        findings = sessions.stream()
                .flatMap(session -> session.check().findings().stream())
                .filter(EditorFolder::isShown)
                .collect(Collectors.groupingBy(
                        finding -> Project.pathOf(finding.origin().file())));
    }

    /**
     * Omits findings in binary files and archives, which an editor cannot open, and those about other programs' XML.
     */
    private static boolean isShown(Finding finding) {
        return finding.origin().hasLine()
                && !finding.origin().file().path().toLowerCase(Locale.ROOT).contains(".zip!/")
                && !finding.rule().equals(Finding.ruleOf(ReadProblemKind.NOT_ONI_XML));
    }
}
