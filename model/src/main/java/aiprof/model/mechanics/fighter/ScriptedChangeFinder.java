package aiprof.model.mechanics.fighter;

import aiprof.model.field.FieldNode;
import aiprof.model.format.script.LevelScriptProgram;
import aiprof.model.format.script.ResolvedScriptFunction;
import aiprof.model.format.script.ScriptArgument;
import aiprof.model.format.script.ScriptBuiltIn;
import aiprof.model.format.script.ScriptCallSite;
import aiprof.model.format.script.ScriptExpression;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.format.script.ScriptStatement;
import aiprof.model.format.script.ScriptSymbol;
import aiprof.model.format.script.ScriptSyntaxError;
import aiprof.model.format.script.ScriptType;
import aiprof.model.format.script.ScriptVariable;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges.Aspect;
import aiprof.model.mechanics.fighter.ScriptedCharacterChanges.Change;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ScriptFolder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads what scripts do to a character. A command is sure if it follows the character's spawning with no condition and no wait between. */
final class ScriptedChangeFinder {
    private static final String FULL_SHIELD = "100";
    private static final int LONGEST_NAME = 63;
    private static final int MOST_ITEMS = 1000;

    /** The commands that change the character which their first argument names. */
    private static final Set<String> CHANGING = Set.of(
            ("chr_giveweapon chr_givepowerup chr_inv_reset chr_forceholster chr_dontaim ai2_barabbas_retrievegun chr_set_health"
                            + " chr_full_health chr_poison chr_invincible chr_unkillable chr_unstoppable chr_boss_shield chr_weapon_immune"
                            + " ai2_kill chr_ultra_mode chr_changeteam ai2_noncombatant ai2_panic ai2_passive chr_freeze chr_neutral"
                            + " ai2_makeblind ai2_makedeaf ai2_makeignoreplayer ai2_makeaware ai2_attack ai2_forget ai2_setalert"
                            + " ai2_dopath ai2_idle ai2_doalarm ai2_movetoflag ai2_setmovementmode ai2_neutralbehavior")
                    .split(" "));

    /** The variables that change every AI. */
    private static final Pattern CHANGING_ALL = Pattern.compile(
            "ai2_(blind|deaf|ignore_player|boss_battle|spacing_\\w+|stopignoring_\\w+|melee_weightcorrection|barabbas_run)");

    private final ScriptFolder folder;
    private final LevelScriptProgram program;
    private final CharacterSpawn character;
    private final Set<ScriptSymbol> holdersOfName = new HashSet<>();
    private final List<Change> applied = new ArrayList<>();

    ScriptedChangeFinder(ScriptFolder folder, CharacterSpawn character) {
        this.folder = folder;
        this.program = folder.program();
        this.character = character;
    }

    ScriptedCharacterChanges find() {
        for (FieldNode slot : character.scripts().node().children()) {
            program.function(slot.text())
                    .ifPresent(
                            own -> own.function().parameters().stream().limit(1).forEach(holdersOfName::add));
        }
        boolean loads = program.scripts().stream()
                .flatMap(script -> script.mistakes().stream())
                .noneMatch(ScriptSyntaxError::stopsLoad);
        if (loads) {
            character
                    .scripts()
                    .spawn()
                    .given()
                    .flatMap(program::function)
                    .filter(ScriptedChangeFinder::takesAName)
                    .ifPresent(function -> follow(function, 0, List.of()));
            followOnlySpawn();
        }
        findOtherHolders();
        Set<SourceRange> done = applied.stream().map(Change::call).collect(Collectors.toSet());
        List<SourceRange> others = new ArrayList<>();
        for (ResolvedScriptFunction function : program.functions()) {
            function.calls().stream()
                    .filter(call -> changesIt(call, function)
                            && !done.contains(call.call().range()))
                    .forEach(call -> others.add(call.nameRange()));
            function.operands().stream()
                    .filter(operand -> operand.isAssignedTo()
                            && CHANGING_ALL
                                    .matcher(operand.expression().range().text())
                                    .matches())
                    .forEach(operand -> others.add(operand.expression().range()));
        }
        return new ScriptedCharacterChanges(
                List.copyOf(applied),
                List.copyOf(others),
                character
                        .scripts()
                        .spawn()
                        .given()
                        .filter(name -> program.lookUp(name).isEmpty()));
    }

    /** Adds the variables and parameters that its name can reach. A command that uses one may change it, but not surely. */
    private void findOtherHolders() {
        Map<ScriptSymbol, List<ScriptSymbol>> receivers = new HashMap<>();
        Deque<ScriptSymbol> pending = new ArrayDeque<>(holdersOfName);
        Consumer<ScriptSymbol> reached = holder -> {
            if (holdersOfName.add(holder)) {
                pending.add(holder);
            }
        };
        for (ScriptSymbol symbol : program.symbols()) {
            if (symbol instanceof ScriptVariable global
                    && global.initialValue() != null
                    && spellsItsName(global.initialValue())) {
                reached.accept(global);
            }
        }
        for (ResolvedScriptFunction function : program.functions()) {
            forEachHandOver(
                    function,
                    (value, receiver) -> function.symbolOf(value)
                            .ifPresentOrElse(
                                    giver -> receivers
                                            .computeIfAbsent(giver, unused -> new ArrayList<>())
                                            .add(receiver),
                                    () -> Optional.of(receiver)
                                            .filter(unused -> spellsItsName(value))
                                            .ifPresent(reached)));
        }
        while (!pending.isEmpty()) {
            receivers.getOrDefault(pending.remove(), List.of()).forEach(reached);
        }
    }

    /** Visits each value that a function stores in a variable or passes to a parameter. */
    private static void forEachHandOver(
            ResolvedScriptFunction function, BiConsumer<ScriptExpression, ScriptSymbol> visitor) {
        for (ScriptVariable local : function.locals().values()) {
            if (local.initialValue() != null) {
                visitor.accept(local.initialValue(), local);
            }
        }
        for (ResolvedScriptFunction.Operand operand : function.operands()) {
            if (operand.expression() instanceof ScriptExpression.Binary binary && binary.isAssignment()) {
                function.symbolOf(binary.left()).ifPresent(variable -> visitor.accept(binary.right(), variable));
            }
        }
        for (ScriptCallSite call : function.calls()) {
            List<ScriptVariable> parameters =
                    call.function().map(ScriptFunction::parameters).orElse(List.of());
            for (int index = 0;
                    index < Math.min(parameters.size(), call.arguments().size());
                    index++) {
                visitor.accept(call.arguments().get(index).expression(), parameters.get(index));
            }
        }
    }

    private boolean spellsItsName(ScriptExpression value) {
        return isItsName(value.unwrapped().range().text().replace("\"", ""));
    }

    private static boolean takesAName(ResolvedScriptFunction function) {
        return function.function().parameters().stream().limit(1).allMatch(first -> first.type() == ScriptType.STRING);
    }

    private void followOnlySpawn() {
        List<ScriptCallSite> spawns = program.calls()
                .filter(call -> call.runs("ai2_spawnall")
                        || (call.runs("ai2_spawn")
                                && call.argument(0)
                                        .filter(name -> name.string()
                                                .map(this::isItsName)
                                                .orElse(true))
                                        .isPresent()))
                .toList();
        if (spawns.size() != 1
                || !program.isFullyRead()
                || !character.flags().has(SpawnFlag.NotInitiallyPresent)
                || spawns.get(0).isScheduled()
                || spawns.get(0).argument(0).flatMap(ScriptArgument::string).isEmpty()) {
            return;
        }
        for (ResolvedScriptFunction function : program.functions()) {
            for (int index = 0; index < function.steps().size(); index++) {
                ResolvedScriptFunction.Step step = function.steps().get(index);
                if (step.statement().range().equals(spawns.get(0).statement().range())) {
                    follow(function, index + 1, step.branches());
                }
            }
        }
    }

    /** Applies the commands from a step on that run whenever that step is reached. A switch that the function turns again after a wait is only for a cutscene. */
    private void follow(ResolvedScriptFunction function, int first, List<ResolvedScriptFunction.Branch> branches) {
        boolean waited = false;
        for (ResolvedScriptFunction.Step step :
                function.steps().subList(first, function.steps().size())) {
            boolean within = step.branches().size() >= branches.size()
                    && IntStream.range(0, branches.size())
                            .allMatch(depth -> step.branches().get(depth).isSameAs(branches.get(depth)));
            if (!within || step.statement() instanceof ScriptStatement.Return) {
                return;
            }
            waited |= step.statement() instanceof ScriptStatement.Sleep;
            for (ScriptCallSite call : step.calls()) {
                if (call.callee() == null || !call.callee().isCallable() || call.fitsNoForm()) {
                    return;
                }
                Optional<Change> change =
                        step.branches().size() == branches.size() && !call.isScheduled() && namesIt(call, function)
                                ? changeBy(call)
                                : Optional.empty();
                if (!waited) {
                    change.ifPresent(applied::add);
                } else {
                    change.filter(later -> later.aspect().isSwitch())
                            .ifPresent(later -> applied.removeIf(earlier -> earlier.aspect() == later.aspect()
                                    && !earlier.value().equals(later.value())));
                }
                waited |= call.isDirect() && program.canWait(call.callee());
            }
        }
    }

    private Optional<Change> changeBy(ScriptCallSite call) {
        Optional<String> word = call.argument(1)
                .flatMap(ScriptArgument::string)
                .filter(text -> call.command()
                        .map(command -> command.wordsAt(1).contains(text))
                        .orElse(false));
        Optional<Long> number = call.argument(1).map(ScriptArgument::integer).orElse(Optional.of(0L));
        Optional<String> switched = number.map(String::valueOf);
        return switch (call.command().map(ScriptBuiltIn::name).orElse("")) {
            case "chr_set_health" ->
                change(
                        Aspect.HEALTH,
                        number.filter(health -> health > 0 && health <= Integer.MAX_VALUE)
                                .map(String::valueOf),
                        call);
            case "chr_full_health" -> change(Aspect.HEALTH, Optional.of(""), call);
            case "chr_giveweapon" ->
                change(
                        Aspect.WEAPON,
                        call.argument(1).flatMap(ScriptArgument::string).filter(this::mayBeWeapon),
                        call);
            case "chr_changeteam" -> change(Aspect.TEAM, word, call);
            case "ai2_setalert" -> change(Aspect.ALERT, word, call);
            case "chr_givepowerup" -> word.flatMap(item -> itemChange(item, call));
            case "chr_boss_shield" -> change(Aspect.BOSS_SHIELD, Optional.of("1"), call);
            case "ai2_makeblind" -> change(Aspect.BLIND, switched, call);
            case "ai2_makedeaf" -> change(Aspect.DEAF, switched, call);
            case "chr_unkillable" -> change(Aspect.UNKILLABLE, switched, call);
            case "ai2_noncombatant" -> change(Aspect.NON_COMBATANT, switched, call);
            default -> Optional.empty();
        };
    }

    private static Optional<Change> itemChange(String item, ScriptCallSite call) {
        Optional<String> amount = call.argument(2)
                .map(given -> given.integer()
                        .filter(count -> count > 0 && count <= MOST_ITEMS)
                        .map(String::valueOf))
                .orElse(Optional.of(item.equals("shield") ? FULL_SHIELD : "1"));
        return Optional.ofNullable(Map.of("shield", Aspect.SHIELD, "ammo", Aspect.AMMO, "cell", Aspect.CELLS)
                        .get(item))
                .flatMap(aspect -> change(aspect, amount, call));
    }

    private static Optional<Change> change(Aspect aspect, Optional<String> value, ScriptCallSite call) {
        return value.map(text -> new Change(aspect, text, call.call().range()));
    }

    private boolean mayBeWeapon(String name) {
        return name.matches("[\\w-]{1," + LONGEST_NAME + "}")
                && folder.presence(Reference.Target.resource(ProfileKind.ONWC, name)) != LookupResult.Outcome.ABSENT;
    }

    private boolean changesIt(ScriptCallSite call, ResolvedScriptFunction caller) {
        if (call.runs("ai2_skill_select")) {
            return call.argument(0)
                    .flatMap(ScriptArgument::string)
                    .equals(character.characterClass().given());
        }
        return call.runs("ai2_allpassive")
                || (call.runs("ai2_kill")
                        && call.argument(0).flatMap(ScriptArgument::string).equals(Optional.of("except"))
                        && call.argument(1)
                                .flatMap(ScriptArgument::string)
                                .filter(this::isItsName)
                                .isEmpty())
                || (CHANGING.contains(call.name()) && call.command().isPresent() && namesIt(call, caller));
    }

    /** Whether the first argument is its name, or a variable that holds it. */
    private boolean namesIt(ScriptCallSite call, ResolvedScriptFunction caller) {
        ScriptArgument subject = call.argument(0).orElse(null);
        if (subject == null) {
            return call.runs("ai2_kill", "ai2_forget");
        }
        return subject.string().filter(this::isItsName).isPresent()
                || (character.isPlayer() && subject.integer().equals(Optional.of(0L)))
                || caller.symbolOf(subject.expression())
                        .filter(holdersOfName::contains)
                        .isPresent();
    }

    private boolean isItsName(String name) {
        return character.name().given().equals(Optional.of(name));
    }
}
