CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`account_id` text NOT NULL,
	`provider_id` text NOT NULL,
	`password` text,
	`access_token` text,
	`refresh_token` text,
	`id_token` text,
	`access_token_expires_at` integer,
	`refresh_token_expires_at` integer,
	`scope` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`token` text NOT NULL,
	`expires_at` integer NOT NULL,
	`ip_address` text,
	`user_agent` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_token_unique` ON `sessions` (`token`);--> statement-breakpoint
CREATE INDEX `sessions_by_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `tokens` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`digest` text NOT NULL,
	`created_by` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tokens_digest_unique` ON `tokens` (`digest`);--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`email_verified` integer DEFAULT false NOT NULL,
	`image` text,
	`role` text DEFAULT 'viewer' NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE TABLE `verifications` (
	`id` text PRIMARY KEY NOT NULL,
	`identifier` text NOT NULL,
	`value` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `payments` (
	`record_id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`charge_id` text NOT NULL,
	`amount` integer NOT NULL,
	`currency` text NOT NULL,
	`covered` integer NOT NULL,
	`entries` text NOT NULL,
	`event_id` integer NOT NULL,
	`sent_at` integer,
	`exported_at` integer,
	`shown` integer DEFAULT false NOT NULL,
	`trouble` text,
	FOREIGN KEY (`record_id`) REFERENCES `records`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `payments_by_charge` ON `payments` (`workspace_id`,`charge_id`);--> statement-breakpoint
CREATE INDEX `payments_to_refund` ON `payments` (`workspace_id`,`shown`);--> statement-breakpoint
CREATE TABLE `call_days` (
	`day` text PRIMARY KEY NOT NULL,
	`attempts` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `calls` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`owner` text NOT NULL,
	`slot` text NOT NULL,
	`failure` text,
	`body` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `calls_by_slot` ON `calls` (`workspace_id`,`owner`,`slot`);--> statement-breakpoint
CREATE TABLE `drop_closures` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`bank` text NOT NULL,
	`destination` text NOT NULL,
	`as_of` text NOT NULL,
	`retires_cause` integer NOT NULL,
	`opened_by` text NOT NULL,
	`note` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `drop_closures_by_bank` ON `drop_closures` (`workspace_id`,`bank`);--> statement-breakpoint
CREATE TABLE `corpora` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`digest` text NOT NULL,
	`key_digest` text NOT NULL,
	`body` text NOT NULL,
	`books` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `corpora_by_content` ON `corpora` (`workspace_id`,`desk`,`digest`,`key_digest`);--> statement-breakpoint
CREATE TABLE `corpus_cases` (
	`corpus_id` integer NOT NULL,
	`place` integer NOT NULL,
	`case_id` text NOT NULL,
	`document` text,
	`key` text,
	PRIMARY KEY(`corpus_id`, `place`),
	FOREIGN KEY (`corpus_id`) REFERENCES `corpora`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `corpus_cases_by_id` ON `corpus_cases` (`corpus_id`,`case_id`);--> statement-breakpoint
CREATE TABLE `run_results` (
	`run` integer NOT NULL,
	`place` integer NOT NULL,
	`case_id` text NOT NULL,
	`cluster` text,
	`final` integer,
	`raw` integer,
	`body` text NOT NULL,
	PRIMARY KEY(`run`, `place`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`number`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `run_results_by_case` ON `run_results` (`run`,`case_id`);--> statement-breakpoint
CREATE TABLE `runs` (
	`number` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`id` text NOT NULL,
	`corpus_id` integer NOT NULL,
	`status` text NOT NULL,
	`stop_asked` integer DEFAULT false NOT NULL,
	`stop_cause` text,
	`job_id` integer,
	`pid` integer,
	`lease_until` integer DEFAULT 0 NOT NULL,
	`done` integer DEFAULT 0 NOT NULL,
	`total` integer DEFAULT 0 NOT NULL,
	`body` text NOT NULL,
	`summary` text,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`corpus_id`) REFERENCES `corpora`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_by_id` ON `runs` (`workspace_id`,`id`);--> statement-breakpoint
CREATE INDEX `runs_by_desk` ON `runs` (`workspace_id`,`desk`);--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`kind` text NOT NULL,
	`params` text NOT NULL,
	`actor` text NOT NULL,
	`created_at` integer NOT NULL,
	`state` text NOT NULL,
	`stop_asked` integer DEFAULT false NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`pid` integer,
	`lease_until` integer NOT NULL,
	`done` integer DEFAULT 0 NOT NULL,
	`total` integer,
	`note` text DEFAULT '' NOT NULL,
	`result` text,
	`error` text,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `jobs_by_state` ON `jobs` (`state`);--> statement-breakpoint
CREATE INDEX `jobs_by_kind` ON `jobs` (`workspace_id`,`kind`);--> statement-breakpoint
CREATE TABLE `column_choices` (
	`workspace_id` integer NOT NULL,
	`scope` text NOT NULL,
	`field` text NOT NULL,
	`header` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`workspace_id`, `scope`, `field`, `header`),
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workspace_id` integer NOT NULL,
	`target` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`state` text NOT NULL,
	`pid` integer,
	`lease_until` integer,
	`after_sequence` integer,
	`first` integer,
	`last` integer,
	`summary` text,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `imports_by_target` ON `imports` (`workspace_id`,`target`,`state`,`last`);--> statement-breakpoint
CREATE TABLE `ledger_rows` (
	`sequence` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`import_id` integer NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL,
	`alias` text,
	`payment_ref` text,
	`order_ref` text,
	`posted_at` integer NOT NULL,
	`day` integer,
	`amount` integer NOT NULL,
	`currency` text NOT NULL,
	`card_last4` text,
	`wallet_last4` text,
	`descriptor` text,
	`cardholder_name` text,
	`arn` text,
	`auth_code` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ledger_by_id` ON `ledger_rows` (`workspace_id`,`id`,`kind`,`revision`);--> statement-breakpoint
CREATE INDEX `ledger_by_alias` ON `ledger_rows` (`workspace_id`,`alias`) WHERE "alias" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_payment_ref` ON `ledger_rows` (`workspace_id`,`payment_ref`) WHERE "payment_ref" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_order_ref` ON `ledger_rows` (`workspace_id`,`order_ref`) WHERE "order_ref" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_arn` ON `ledger_rows` (`workspace_id`,`arn`) WHERE "arn" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_card_last4` ON `ledger_rows` (`workspace_id`,`day`,`card_last4`) WHERE "card_last4" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_wallet_last4` ON `ledger_rows` (`workspace_id`,`day`,`wallet_last4`) WHERE "wallet_last4" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_auth_code` ON `ledger_rows` (`workspace_id`,`day`,`auth_code`) WHERE "auth_code" is not null;--> statement-breakpoint
CREATE INDEX `ledger_by_amount` ON `ledger_rows` (`workspace_id`,`day`,`amount`) WHERE "amount" is not null;--> statement-breakpoint
CREATE TABLE `documents` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`key` text NOT NULL,
	`digest` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `documents_by_key` ON `documents` (`workspace_id`,`desk`,`key`,`digest`);--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer,
	`desk` text,
	`record_id` integer,
	`kind` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	`summary` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`record_id`) REFERENCES `records`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `events_by_record` ON `events` (`record_id`);--> statement-breakpoint
CREATE INDEX `events_by_workspace` ON `events` (`workspace_id`);--> statement-breakpoint
CREATE TABLE `readings` (
	`id` integer PRIMARY KEY NOT NULL,
	`document_id` integer NOT NULL,
	`reader` text NOT NULL,
	`hints` text NOT NULL,
	`at` integer NOT NULL,
	`body` text NOT NULL,
	FOREIGN KEY (`document_id`) REFERENCES `documents`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `record_counts` (
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`status` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`workspace_id`, `desk`, `status`)
);
--> statement-breakpoint
CREATE TABLE `records` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`key` text NOT NULL,
	`parent_id` integer,
	`reading_id` integer NOT NULL,
	`version` integer NOT NULL,
	`policy_version` integer NOT NULL,
	`status` text NOT NULL,
	`created_at` integer NOT NULL,
	`group_key` text,
	`sequence` text NOT NULL,
	`stale_at` integer,
	`due` integer NOT NULL,
	`mark` text NOT NULL,
	`attention` text,
	`rank` integer NOT NULL,
	`code` text,
	`subject` text NOT NULL,
	`date` text,
	`amount` integer,
	`worked_at` integer,
	`settled_by` text,
	`settled_at` integer,
	`in_bulk` integer DEFAULT false NOT NULL,
	`flag_reason` text,
	`resolution` text,
	`outcome` text,
	`reopened_from` text,
	`carry` text,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`reading_id`) REFERENCES `readings`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `records_by_key` ON `records` (`workspace_id`,`desk`,`key`);--> statement-breakpoint
CREATE INDEX `records_by_urgency` ON `records` (`workspace_id`,`desk`,`status`,`due`,`rank`,`sequence`);--> statement-breakpoint
CREATE INDEX `records_by_mark` ON `records` (`workspace_id`,`desk`,`status`,`mark`,`due`);--> statement-breakpoint
CREATE INDEX `records_by_group` ON `records` (`workspace_id`,`desk`,`group_key`,`sequence`);--> statement-breakpoint
CREATE INDEX `records_by_lapse` ON `records` (`workspace_id`,`desk`,`stale_at`) WHERE "records"."stale_at" is not null;--> statement-breakpoint
CREATE INDEX `records_by_parent` ON `records` (`parent_id`) WHERE "records"."parent_id" is not null;--> statement-breakpoint
CREATE TABLE `stale_records` (
	`record_id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `stale_records_by_desk` ON `stale_records` (`workspace_id`,`desk`);--> statement-breakpoint
CREATE TABLE `policies` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace_id` integer NOT NULL,
	`desk` text NOT NULL,
	`version` integer NOT NULL,
	`body` text NOT NULL,
	`actor` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `policies_by_version` ON `policies` (`workspace_id`,`desk`,`version`);--> statement-breakpoint
CREATE TABLE `workspaces` (
	`id` integer PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`clock` integer,
	`created_at` integer NOT NULL,
	`filled_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `workspaces_name_unique` ON `workspaces` (`name`);