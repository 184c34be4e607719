"use client";
// Who is working and in which workspace. Asks for a name before the first act that must be signed.
import { createContext, type ReactNode, use, useState, useTransition } from "react";
import { signAs } from "@/actions/name";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";

interface Session {
  workspace: string;
  zone: string;
  /** Empty until a name is given. */
  actor: string;
  /** Both resolve to false when the person declines to give a name. */
  askName(): Promise<boolean>;
  ensureSigned(): Promise<boolean>;
}

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession is for pages inside a workspace.");
  return session;
}

type Props = Pick<Session, "workspace" | "zone" | "actor"> & { children: ReactNode };

export function SessionProvider({ workspace, zone, actor, children }: Props) {
  const [question, setQuestion] = useState<{ answer(signed: boolean): void } | null>(null);
  const askName = () => new Promise<boolean>((answer) => setQuestion({ answer }));
  const ensureSigned = async () => actor !== "" || askName();

  function close(signed: boolean) {
    question?.answer(signed);
    setQuestion(null);
  }
  return (
    <SessionContext value={{ workspace, zone, actor, askName, ensureSigned }}>
      {children}
      {question && <NameDialog onDone={close} />}
    </SessionContext>
  );
}

function NameDialog({ onDone }: { onDone(signed: boolean): void }) {
  const { workspace, actor } = useSession();
  const [error, setError] = useState<string | null>(null);
  const [pending, startTransition] = useTransition();
  return (
    <FormDialog
      title="Who is working?"
      description="Each confirm, correction and import is kept with a name and a time. This browser remembers yours."
      submit="Continue"
      pending={pending}
      error={error}
      onClose={() => onDone(false)}
      onSubmit={({ name = "" }) =>
        startTransition(async () => {
          const result = await signAs(workspace, { name });
          if (result.ok) onDone(true);
          else setError(result.message);
        })
      }
    >
      <Labelled label="Your name">
        <Input name="name" defaultValue={actor} autoComplete="name" maxLength={80} required />
      </Labelled>
    </FormDialog>
  );
}
