package aiprof.validators.rules.scripts;

import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptResourceReference;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ScriptFolder;
import aiprof.validators.rule.FindingBuilder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** An argument that names nothing of the level or the game, or not what the command needs. */
final class DanglingArgument extends ScriptRule {
    private static final int LONGEST_FUNCTION_NAME = 31;

    /** The roles of the arguments that name something which aiprof does not read, with what to call it. */
    private static final Map<String, String> ASSETS = Map.of(
            "sound", "sounds",
            "film", "films",
            "texture", "textures",
            "object-animation", "object animations",
            "scene-object-id", "scene objects",
            "geometry-id", "geometry ids",
            "particle-tag", "particles",
            "particle-class", "particles",
            "message-key", "messages",
            "text-page", "text pages");

    DanglingArgument() {
        super("dangling-argument");
    }

    @Override
    void checkFolder(ScriptFolder folder, ScriptFindingCollector findings) {
        if (folder.workspace().scripts().trustsAssets()) {
            return;
        }
        Map<String, SourceRange> firstOfKind = new LinkedHashMap<>();
        for (ResolvedScriptFunction function : folder.modFunctions()) {
            for (ScriptCallSite call : function.calls()) {
                for (int index = 0; index < call.passed().size(); index++) {
                    String kind = ASSETS.get(call.roleAt(index));
                    if (kind != null) {
                        firstOfKind.putIfAbsent(
                                kind, call.arguments().get(index).range());
                    }
                }
            }
        }
        firstOfKind.values().stream()
                .findFirst()
                .ifPresent(first -> findings.notChecked(
                        first,
                        "The %s that the scripts in %s name, since aiprof does not look those up. Once you have tried them in the game, write trust-assets = true under [scripts] in aiprof.toml.",
                        EnglishWords.list(List.copyOf(firstOfKind.keySet()), "and"),
                        EnglishWords.quote(folder.name())));
    }

    @Override
    void checkCall(ScriptCallSite call, ResolvedScriptFunction caller, ScriptFindingCollector findings) {
        for (ScriptResourceReference reference : ScriptResourceReference.in(call)) {
            if (ArgumentQuoting.isVariableAsText(
                    call, call.arguments().get(reference.index()), caller, findings.program())) {
                continue;
            }
            switch (findings.folder().presence(reference.target())) {
                case ABSENT -> reportAbsent(reference, findings);
                case UNKNOWN -> listUnknown(reference, findings);
                default -> checkFound(reference, findings);
            }
        }
        IntStream.range(0, call.passed().size())
                .filter(index -> call.roleAt(index).equals("ai")
                        && isPlayer(call.arguments().get(index), findings.folder()))
                .forEach(index -> reportPlayer(call, index, findings));
        if (call.runs("ai2_doalarm")) {
            call.argument(1)
                    .filter(console -> console.integer().equals(Optional.of(0L))
                            && findings.folder()
                                    .find(Reference.Target.id(ProfileKind.CONS, 0))
                                    .isPresent())
                    .ifPresent(console -> findings.warning(
                                    console.range(),
                                    "To ai2_doalarm, 0 means the nearest alarm console, and not the console with ConsoleId 0.")
                            .help("Give that console another id."));
        }
    }

    private static void reportAbsent(ScriptResourceReference reference, ScriptFindingCollector findings) {
        Reference.Target target = reference.target();
        ScriptCallSite call = reference.call();
        if (target.tag().equals(ProfileKind.AISA.name())) {
            findings.warning(
                            reference.range(),
                            "No character has the script id %s, so %s does nothing. Only the player (0) and AISA entries have one.",
                            target.key(),
                            call.name())
                    .help("Give a CHAR's name instead.");
            return;
        }
        String fault =
                (target.kind().filter(ProfileKind::isPerLevel).isPresent() ? "The level has no " : "There is no ")
                        + target.noun()
                        + (target.by() == Reference.By.ID
                                ? " with the id " + target.key()
                                : " " + EnglishWords.quote(target.key()));
        FindingBuilder finding;
        if (call.runs("ai2_kill")
                && reference.index() == 1
                && call.arguments().get(0).string().equals(Optional.of("except"))) {
            finding = findings.error(reference.range(), "%s, so nobody is spared, and every AI dies.", fault);
        } else if (call.runs("ai2_forget") && reference.index() == 0) {
            finding = findings.error(reference.range(), "%s, so every AI forgets.", fault);
        } else {
            finding = findings.warning(reference.range(), "%s, so %s.", fault, consequence(reference));
        }
        if (target.by() == Reference.By.ID) {
            finding.help(helpForId(target, findings.folder()));
        } else {
            ScriptFindingCollector.suggest(
                    finding,
                    reference.range(),
                    findings.nearest(target.key(), () -> candidates(target, findings))
                            .or(() -> withoutTag(target, findings.folder())),
                    "Correct the name, or add the " + target.noun() + ". Letter case matters.");
        }
    }

    private static String consequence(ScriptResourceReference reference) {
        ScriptCallSite call = reference.call();
        if (call.runs("chr_talk", "chr_vocalize")) {
            return "the player speaks instead";
        }
        if (call.runs("ai2_tripalarm")) {
            return "the player counts as the cause";
        }
        if (call.runs("ai2_forget")) {
            return "the AI forgets everyone";
        }
        return reference.target().kind().isEmpty() ? "nothing will run" : call.name() + " does nothing";
    }

    private static Optional<String> withoutTag(Reference.Target target, ScriptFolder folder) {
        return target.kind()
                .filter(kind ->
                        target.by() == Reference.By.RESOURCE && target.key().startsWith(kind.prefix()))
                .map(kind -> Reference.Target.resource(
                        kind, target.key().substring(kind.prefix().length())))
                .filter(bare -> folder.presence(bare) != LookupResult.Outcome.ABSENT)
                .map(Reference.Target::key);
    }

    private static Collection<String> candidates(Reference.Target target, ScriptFindingCollector findings) {
        return target.kind().map(findings.folder()::namesOf).orElseGet(() -> findings.names(true));
    }

    private static String helpForId(Reference.Target target, ScriptFolder folder) {
        ProfileKind kind = target.kind().orElseThrow();
        return folder.objects(kind).stream()
                .filter(object ->
                        object.id().equals(target.key()) && object.number().isPresent())
                .findFirst()
                .map(object -> "That is the Id attribute of the one whose " + kind.idField() + " is "
                        + object.number().getAsInt() + ". Write that instead.")
                .orElse("Give the " + kind.idField() + " of one of the level's " + EnglishWords.plural(kind.noun())
                        + ".");
    }

    private static void listUnknown(ScriptResourceReference reference, ScriptFindingCollector findings) {
        ScriptFolder folder = findings.folder();
        ProfileKind kind = reference.target().kind().orElse(null);
        String name = EnglishWords.quote(folder.name());
        if (kind == null) {
            findings.mayBeInOtherScripts(reference.range());
        } else if (folder.scopeFor(kind).isEmpty()) {
            findings.notChecked(
                    reference.range(),
                    "The characters, flags and other objects that the scripts in %s name. The folder's level is not known: supply its ONLV or its objects, or name it under [scripts.levels] in aiprof.toml.",
                    name);
        } else if (reference.target().by() == Reference.By.RESOURCE) {
            findings.notChecked(
                    reference.range(),
                    "The weapons, classes and animations that the scripts in %s name and you did not supply. Give the game, with that level, as --base.",
                    name);
        } else {
            findings.notChecked(
                    reference.range(),
                    "Objects that the scripts in %s name, whose lists were not supplied for %s. %s",
                    name,
                    folder.level().map(level -> "level " + level).orElse("that level"),
                    folder.workspace().lacksLevelObjects()
                            ? "The index has no level objects: make it again."
                            : "Give the game with --base.");
        }
    }

    private static void checkFound(ScriptResourceReference reference, ScriptFindingCollector findings) {
        Reference.Target target = reference.target();
        if (target.kind().isEmpty() && target.key().length() > LONGEST_FUNCTION_NAME) {
            findings.warning(
                            reference.range(),
                            "The game keeps 31 characters of this name, so it does not find the function.")
                    .help("Give the function a shorter name.");
        } else if (reference.call().runs("ai2_spawn")
                && findings.folder()
                        .find(target)
                        .filter(found -> found.kind() == ProfileKind.AISA)
                        .isPresent()) {
            findings.warning(
                            reference.range(),
                            "%s is an AISA entry, and ai2_spawn finds only CHARs.",
                            EnglishWords.quote(target.key()))
                    .help("Spawn it with chr_create and its script id.");
        }
    }

    private static boolean isPlayer(ScriptArgument argument, ScriptFolder folder) {
        return ScriptResourceReference.scriptIdOf(argument)
                .map(id -> id == 0)
                .orElseGet(() -> argument.string()
                        .flatMap(name -> folder.find(Reference.Target.name(ProfileKind.CHAR, name)))
                        .filter(found -> found.profile() instanceof CharacterSpawn spawn && spawn.isPlayer())
                        .isPresent());
    }

    private static void reportPlayer(ScriptCallSite call, int index, ScriptFindingCollector findings) {
        String consequence = call.runs("ai2_forget")
                ? (index == 0 ? "every AI forgets" : "the AI forgets everyone")
                : call.runs("ai2_kill") && index == 1 ? "every AI dies" : call.name() + " does nothing";
        findings.warning(call.arguments().get(index).range(), "This is the player, who is no AI, so %s.", consequence)
                .help("Name an AI, or leave this out.");
    }
}
