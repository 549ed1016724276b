package aiprof.validators.testing;

import java.lang.reflect.Method;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/**
 * PIT starts a JVM for each class that it mutates, and there runs every test once just to list them. This skips their
 * bodies during that run. Only the mutation profile turns it on.
 */
public final class MutationListingSkipper implements InvocationInterceptor {
    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        if (isListing()) {
            test.skip();
        } else {
            test.proceed();
        }
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
            throws Throwable {
        interceptTestMethod(test, call, context);
    }

    private static boolean isListing() {
        return StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName).collect(Collectors.toSet()))
                .containsAll(Set.of(
                        "org.pitest.mutationtest.execute.MutationTestMinion",
                        "org.pitest.junit5.JUnit5TestUnitFinder"));
    }
}
