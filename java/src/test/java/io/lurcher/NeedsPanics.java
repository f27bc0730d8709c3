package io.lurcher;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

/** Marks a test that makes the native library panic. */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIfSystemProperty(
        named = "lurcher.profile",
        matches = "release",
        disabledReason = "only a debug build can be made to panic")
@interface NeedsPanics {}
