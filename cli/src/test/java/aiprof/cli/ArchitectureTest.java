package aiprof.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("aiprof");

    @Test
    void modulesUseOnlyWhatTheyMay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("model")
                .definedBy("aiprof.model..")
                .layer("validators")
                .definedBy("aiprof.validators..")
                .layer("simulator")
                .definedBy("aiprof.simulator..")
                .layer("cli")
                .definedBy("aiprof.cli..")
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("validators")
                .mayOnlyAccessLayers("model")
                .whereLayer("simulator")
                .mayOnlyAccessLayers("model")
                .check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "model, source field profile format workspace mechanics authoring",
        "simulator, world mind setup run study",
        "validators, finding rule rules policy runner fix",
        "cli, report lsp command"
    })
    void aRoomUsesOnlyTheRoomsBeforeIt(String module, String order) {
        List<String> rooms = Stream.of(order.split(" "))
                .map(room -> "aiprof." + module + "." + room + "..")
                .toList();
        classes()
                .that()
                .resideInAPackage("aiprof." + module + ".*..")
                .should()
                .resideInAnyPackage(rooms.toArray(String[]::new))
                .check(PRODUCT);
        for (int room = 0; room < rooms.size() - 1; room++) {
            noClasses()
                    .that()
                    .resideInAPackage(rooms.get(room))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(rooms.subList(room + 1, rooms.size()).toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void noTwoTypesShareASimpleName() {
        assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.equals("package-info"))
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("aiprof.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT)
                .allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class), "is in a @NullMarked package");
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(http\\..*|.*Socket.*|.*Connection|URL)")
                .check(PRODUCT);
    }

    /** These may differ in their last digit from one machine to the next. */
    @Test
    void theSimulatorUsesOnlyStrictMath() {
        Set<String> loose =
                Set.of("sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow", "hypot", "cbrt");
        assertThat(PRODUCT.stream()
                        .filter(type -> type.getPackageName().startsWith("aiprof.simulator"))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream()))
                .noneMatch(call -> call.getTargetOwner().isEquivalentTo(Math.class) && loose.contains(call.getName()));
    }
}
