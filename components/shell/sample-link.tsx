"use client";
// The way to the sample workspace. Its first use fills it, which takes a few seconds, so the link says so.
import { FlaskConical, LoaderCircle } from "lucide-react";
import { useLinkStatus } from "next/link";
import { ButtonLink } from "@/components/ui/button";

function Label() {
  const { pending } = useLinkStatus();
  return (
    <>
      {pending ? <LoaderCircle className="motion-safe:animate-spin" /> : <FlaskConical />}
      {pending ? "Preparing the sample…" : "Open the sample"}
    </>
  );
}

export function SampleLink({ href, primary }: { href: string; primary?: boolean }) {
  return (
    <ButtonLink href={href} variant={primary ? "primary" : "secondary"}>
      <Label />
    </ButtonLink>
  );
}
