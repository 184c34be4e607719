CREATE TABLE `connections` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`workspace_id` integer NOT NULL,
	`family` text NOT NULL,
	`kind` text NOT NULL,
	`name` text NOT NULL,
	`settings` text NOT NULL,
	`secret` text,
	`handle` text NOT NULL,
	`created_at` integer NOT NULL,
	`cursor` text,
	`due_at` integer DEFAULT 0 NOT NULL,
	`succeeded_at` integer,
	`arrived_at` integer,
	`error` text,
	`failing_since` integer,
	`pid` integer,
	`lease_until` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`workspace_id`) REFERENCES `workspaces`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `connections_by_name` ON `connections` (`workspace_id`,`family`,`name`);--> statement-breakpoint
CREATE UNIQUE INDEX `connections_by_handle` ON `connections` (`handle`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`connection_id` integer NOT NULL,
	`key` text NOT NULL,
	`label` text NOT NULL,
	`subject` text,
	`rank` integer DEFAULT 0 NOT NULL,
	`body` text,
	`holds` text,
	`digest` text,
	`state` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`cause` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`connection_id`) REFERENCES `connections`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_by_key` ON `deliveries` (`connection_id`,`key`);--> statement-breakpoint
CREATE INDEX `deliveries_by_state` ON `deliveries` (`connection_id`,`state`);--> statement-breakpoint
CREATE INDEX `deliveries_by_subject` ON `deliveries` (`subject`) WHERE "deliveries"."subject" is not null;--> statement-breakpoint
CREATE INDEX `deliveries_by_digest` ON `deliveries` (`connection_id`,`digest`) WHERE "deliveries"."digest" is not null;--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`connection_id` integer NOT NULL,
	`uid` text NOT NULL,
	`record_id` integer,
	`type` text NOT NULL,
	`label` text NOT NULL,
	`body` text NOT NULL,
	`state` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`error` text,
	FOREIGN KEY (`connection_id`) REFERENCES `connections`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `messages_by_state` ON `messages` (`connection_id`,`state`,`due_at`);--> statement-breakpoint
CREATE INDEX `messages_by_record` ON `messages` (`record_id`,`connection_id`) WHERE "messages"."record_id" is not null;--> statement-breakpoint
CREATE TABLE `notices` (
	`connection_id` integer NOT NULL,
	`topic` text NOT NULL,
	`key` text NOT NULL,
	PRIMARY KEY(`connection_id`, `topic`, `key`),
	FOREIGN KEY (`connection_id`) REFERENCES `connections`(`id`) ON UPDATE no action ON DELETE cascade
);
